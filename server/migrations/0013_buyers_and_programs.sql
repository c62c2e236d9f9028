CREATE TABLE "program_keys" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kunnr" text NOT NULL,
	"name" text NOT NULL,
	"key_digest" text NOT NULL,
	"scopes" jsonb NOT NULL,
	"kunnrs" jsonb,
	"order_limit" bigint,
	"month_limit" bigint,
	"made_by" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "program_keys_keyDigest_unique" UNIQUE("key_digest")
);
--> statement-breakpoint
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
CREATE TABLE "name_choices" (
	"kunnr" text NOT NULL,
	"name" text NOT NULL,
	"product_id" bigint NOT NULL,
	CONSTRAINT "name_choices_kunnr_name_pk" PRIMARY KEY("kunnr","name")
);
--> statement-breakpoint
CREATE TABLE "approvals" (
	"order_id" bigint PRIMARY KEY NOT NULL,
	"asked_at" timestamp with time zone NOT NULL,
	"amount" bigint NOT NULL,
	"cause" text NOT NULL,
	"remind_at" timestamp with time zone,
	"decided_at" timestamp with time zone,
	"decided_by" uuid,
	"reason" text,
	"version" text,
	"trimmed" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "feed_entries" (
	"kunnr" text NOT NULL,
	"sequence" bigint NOT NULL,
	"kind" text NOT NULL,
	"record_id" bigint NOT NULL,
	CONSTRAINT "feed_entries_kunnr_sequence_pk" PRIMARY KEY("kunnr","sequence"),
	CONSTRAINT "feed_entries_kind_recordId_unique" UNIQUE("kind","record_id")
);
--> statement-breakpoint
CREATE TABLE "program_orders" (
	"order_id" bigint PRIMARY KEY NOT NULL,
	"reference" text NOT NULL,
	"lines" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reception_entries" (
	"delivery_id" bigint NOT NULL,
	"position" integer NOT NULL,
	"key" text NOT NULL,
	"user_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"gtin" text,
	"product_id" bigint,
	"undoes" text,
	"units" integer NOT NULL,
	"is_tick" boolean NOT NULL,
	"is_broken" boolean NOT NULL,
	"lot" text,
	"expires_on" date,
	"serial" text,
	CONSTRAINT "reception_entries_delivery_id_position_pk" PRIMARY KEY("delivery_id","position"),
	CONSTRAINT "reception_entries_deliveryId_key_unique" UNIQUE("delivery_id","key")
);
--> statement-breakpoint
CREATE TABLE "receptions" (
	"delivery_id" bigint PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"finished_at" timestamp with time zone,
	"finished_by" uuid,
	"finished_with" text,
	"declined" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "silenced_products" (
	"kunnr" text NOT NULL,
	"product_id" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "silenced_products_kunnr_product_id_pk" PRIMARY KEY("kunnr","product_id")
);
--> statement-breakpoint
ALTER TABLE "authorization_codes" ADD COLUMN "is_for_link" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "pharmacies" ADD COLUMN "are_keys_off" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "link_id" uuid;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "order_limit" bigint;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "month_limit" bigint;--> statement-breakpoint
ALTER TABLE "product_search" ADD COLUMN "likeness" text;--> statement-breakpoint
ALTER TABLE "product_search" ADD COLUMN "box_count" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "is_in_feed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "is_in_feed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "order_files" ADD COLUMN "split_from" uuid;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "key_id" uuid;--> statement-breakpoint
ALTER TABLE "returns" ADD COLUMN "is_in_feed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "program_keys" ADD CONSTRAINT "program_keys_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "program_keys" ADD CONSTRAINT "program_keys_made_by_users_id_fk" FOREIGN KEY ("made_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "link_secrets" ADD CONSTRAINT "link_secrets_partner_key_partners_key_fk" FOREIGN KEY ("partner_key") REFERENCES "public"."partners"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_links" ADD CONSTRAINT "partner_links_partner_key_link_secrets_partner_key_fk" FOREIGN KEY ("partner_key") REFERENCES "public"."link_secrets"("partner_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_links" ADD CONSTRAINT "partner_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_looks" ADD CONSTRAINT "partner_looks_partner_key_partners_key_fk" FOREIGN KEY ("partner_key") REFERENCES "public"."partners"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_choices" ADD CONSTRAINT "mail_choices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "queued_mails" ADD CONSTRAINT "queued_mails_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "name_choices" ADD CONSTRAINT "name_choices_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "name_choices" ADD CONSTRAINT "name_choices_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_decided_by_users_id_fk" FOREIGN KEY ("decided_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feed_entries" ADD CONSTRAINT "feed_entries_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "program_orders" ADD CONSTRAINT "program_orders_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reception_entries" ADD CONSTRAINT "reception_entries_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reception_entries" ADD CONSTRAINT "reception_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receptions" ADD CONSTRAINT "receptions_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receptions" ADD CONSTRAINT "receptions_finished_by_users_id_fk" FOREIGN KEY ("finished_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "silenced_products" ADD CONSTRAINT "silenced_products_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "program_keys_kunnr_index" ON "program_keys" USING btree ("kunnr");--> statement-breakpoint
CREATE UNIQUE INDEX "partner_links_partner_key_partner_user_id_index" ON "partner_links" USING btree ("partner_key","partner_user_id");--> statement-breakpoint
CREATE INDEX "partner_links_user_id_index" ON "partner_links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "queued_mails_waiting" ON "queued_mails" USING btree ("expires_at") WHERE "queued_mails"."sent_at" is null;--> statement-breakpoint
CREATE INDEX "approvals_reminder_index" ON "approvals" USING btree ("remind_at") WHERE "approvals"."remind_at" is not null;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_link_id_partner_links_id_fk" FOREIGN KEY ("link_id") REFERENCES "public"."partner_links"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_key_id_program_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."program_keys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sessions_link_id_index" ON "sessions" USING btree ("link_id");--> statement-breakpoint
CREATE INDEX "product_search_likeness_index" ON "product_search" USING btree ("likeness");--> statement-breakpoint
CREATE INDEX "products_merged_into_index" ON "products" USING btree ("merged_into") WHERE "products"."merged_into" is not null;--> statement-breakpoint
CREATE INDEX "purchases_kunnr_product_id_month_index" ON "purchases" USING btree ("kunnr","product_id","month");--> statement-breakpoint
CREATE INDEX "deliveries_not_in_feed" ON "deliveries" USING btree ("kunnr") WHERE not "deliveries"."is_in_feed";--> statement-breakpoint
CREATE INDEX "invoices_not_in_feed" ON "invoices" USING btree ("kunnr") WHERE not "invoices"."is_in_feed";--> statement-breakpoint
CREATE INDEX "order_lines_order_id_product_id_index" ON "order_lines" USING btree ("order_id","product_id");--> statement-breakpoint
CREATE INDEX "returns_not_in_feed" ON "returns" USING btree ("kunnr") WHERE not "returns"."is_in_feed";