import { defineMessages } from '../../../core/messages';

export const homeText = defineMessages('home', {
  greeting: 'Hola, {name}',
});
