CREATE TABLE "link_secrets" (
	"partner_key" text PRIMARY KEY NOT NULL,
	"secret_digest" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "partner_links" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"partner_key" text NOT NULL,
	"partner_user_id" text NOT NULL,
	"label" text,
	"user_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "partner_looks" (
	"partner_key" text PRIMARY KEY NOT NULL,
	"accent" text,
	"logo_url" text
);
--> statement-breakpoint
ALTER TABLE "authorization_codes" ADD COLUMN "is_for_link" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "link_id" uuid;--> statement-breakpoint
ALTER TABLE "link_secrets" ADD CONSTRAINT "link_secrets_partner_key_partners_key_fk" FOREIGN KEY ("partner_key") REFERENCES "public"."partners"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_links" ADD CONSTRAINT "partner_links_partner_key_link_secrets_partner_key_fk" FOREIGN KEY ("partner_key") REFERENCES "public"."link_secrets"("partner_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_links" ADD CONSTRAINT "partner_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_looks" ADD CONSTRAINT "partner_looks_partner_key_partners_key_fk" FOREIGN KEY ("partner_key") REFERENCES "public"."partners"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "partner_links_partner_key_partner_user_id_index" ON "partner_links" USING btree ("partner_key","partner_user_id");--> statement-breakpoint
CREATE INDEX "partner_links_user_id_index" ON "partner_links" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_link_id_partner_links_id_fk" FOREIGN KEY ("link_id") REFERENCES "public"."partner_links"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sessions_link_id_index" ON "sessions" USING btree ("link_id");