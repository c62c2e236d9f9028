CREATE TABLE "mail_choices" (
	"user_id" uuid NOT NULL,
	"choice" text NOT NULL,
	"since" timestamp with time zone NOT NULL,
	CONSTRAINT "mail_choices_user_id_choice_pk" PRIMARY KEY("user_id","choice")
);
--> statement-breakpoint
CREATE TABLE "queued_mails" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"kunnr" text NOT NULL,
	"kind" text NOT NULL,
	"about" bigint NOT NULL,
	"queued_at" timestamp with time zone NOT NULL,
	"next_attempt_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"sent_at" timestamp with time zone,
	CONSTRAINT "queued_mails_userId_kunnr_kind_about_unique" UNIQUE("user_id","kunnr","kind","about")
);
--> statement-breakpoint
ALTER TABLE "mail_choices" ADD CONSTRAINT "mail_choices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "queued_mails" ADD CONSTRAINT "queued_mails_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "queued_mails_waiting" ON "queued_mails" USING btree ("expires_at") WHERE "queued_mails"."sent_at" is null;