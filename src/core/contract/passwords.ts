import { endpoint, NOT_ON_SCREEN, THROUGH_EVENTS } from './endpoint';
import { nothing, nullable, object, optional, string, text } from './fields';

const password = text(200);
const captcha = optional(text(4000));

const change = {
  currentPassword: password,
  newPassword: password,
  confirmPassword: password,
  token: captcha,
};

export const changePassword = endpoint({
  id: 'changePassword',
  note: "The password is always the caller's own, whatever `userName` says.",
  method: 'POST',
  path: 'users/v1/user/changepassword',
  needs: 'user',
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat is refused, as its current password is no longer right.',
  request: object({ ...change, userName: optional(text(254)) }),
  response: nothing,
});

export const changeExpiredPassword = endpoint({
  id: 'changeExpiredPassword',
  method: 'POST',
  path: 'users/v1/user/changepasswordexpired',
  needs: 'anyone',
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat is refused, as its current password is no longer right.',
  request: object({ ...change, userName: text(254) }),
  response: nothing,
});

export const forgotPassword = endpoint({
  id: 'forgotPassword',
  note: "Answers alike for a known address and an unknown one. The mail's text is the gateway's.",
  method: 'POST',
  path: 'users/v1/user/forgotpassword',
  needs: 'anyone',
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat mails one more link, up to three an hour.',
  request: object({ email: text(254), token: captcha }),
  response: nothing,
});

export const checkPasswordLink = endpoint({
  id: 'checkPasswordLink',
  note: 'Refuses a mailed link that has expired or been used, and does not spend a good one.',
  method: 'POST',
  path: 'users/v1/user/checklink',
  needs: 'anyone',
  writes: false,
  request: object({ token: text(200) }),
  response: nothing,
});

export const resetPassword = endpoint({
  id: 'resetPassword',
  note: "Here `token` is the mailed link's, which alone says whose password it is.",
  method: 'POST',
  path: 'users/v1/user/resetpassword',
  needs: 'anyone',
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'A repeat is refused, as its link is spent.',
  request: object({
    email: optional(text(254)),
    password,
    confirmPassword: password,
    token: text(200),
  }),
  response: object({ userName: string }),
});

export const CAPTCHA_HEADER = 'Captcha-Token';

export type CaptchaAction = 'login' | 'forgot_password' | 'change_password' | 'upload';

export const getCaptcha = endpoint({
  id: 'getCaptcha',
  method: 'GET',
  path: 'identity/captcha',
  needs: 'anyone',
  writes: false,
  request: nothing,
  response: object({ captcha: nullable(object({ siteKey: string, scriptUrl: string })) }),
});
