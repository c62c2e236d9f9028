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
ALTER TABLE "reception_entries" ADD CONSTRAINT "reception_entries_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reception_entries" ADD CONSTRAINT "reception_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receptions" ADD CONSTRAINT "receptions_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receptions" ADD CONSTRAINT "receptions_finished_by_users_id_fk" FOREIGN KEY ("finished_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;