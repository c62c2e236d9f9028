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
ALTER TABLE "pharmacies" ADD COLUMN "are_keys_off" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "order_limit" bigint;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "month_limit" bigint;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "key_id" uuid;--> statement-breakpoint
ALTER TABLE "program_keys" ADD CONSTRAINT "program_keys_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "program_keys" ADD CONSTRAINT "program_keys_made_by_users_id_fk" FOREIGN KEY ("made_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_decided_by_users_id_fk" FOREIGN KEY ("decided_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "program_keys_kunnr_index" ON "program_keys" USING btree ("kunnr");--> statement-breakpoint
CREATE INDEX "approvals_reminder_index" ON "approvals" USING btree ("remind_at") WHERE "approvals"."remind_at" is not null;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_key_id_program_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."program_keys"("id") ON DELETE no action ON UPDATE no action;