CREATE TABLE "staff" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"username" text NOT NULL,
	"email" text NOT NULL,
	"name" text NOT NULL,
	"role" text NOT NULL,
	"customers" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"password_hash" text,
	"password_expires_at" timestamp with time zone,
	"factor_secret" text,
	"factor_step" integer,
	"removed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "exceeded_customers" (
	"kunnr" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE "password_links" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "operator_keys" ADD COLUMN "scopes" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "name_digest" text;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "allowed" integer;--> statement-breakpoint
ALTER TABLE "password_links" ADD COLUMN "staff_id" uuid;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "staff_id" uuid;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "taken_by" jsonb;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "reason" text;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "changes" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX "staff_username_index" ON "staff" USING btree ("username") WHERE removed_at is null;--> statement-breakpoint
ALTER TABLE "password_links" ADD CONSTRAINT "password_links_staff_id_staff_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_staff_id_staff_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sent_lots_by_name" ON "sent_lots" USING btree (upper("lot"));--> statement-breakpoint
CREATE INDEX "invoices_by_serial" ON "invoices" USING btree (ltrim(substring(number from '[0-9]+$'), '0'));--> statement-breakpoint
CREATE INDEX "orders_status_id_index" ON "orders" USING btree ("status","id");--> statement-breakpoint
CREATE INDEX "orders_held_index" ON "orders" USING btree ("id") WHERE status = 'open' and is_held;--> statement-breakpoint
CREATE INDEX "events_by_operators" ON "events" USING btree ("id") WHERE actor ->> 'kind' in ('staff', 'operator');--> statement-breakpoint
CREATE INDEX "events_by_operator_name" ON "events" USING btree (lower(actor ->> 'name'),"id") WHERE actor ->> 'kind' in ('staff', 'operator');