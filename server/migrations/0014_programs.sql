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
ALTER TABLE "deliveries" ADD COLUMN "is_in_feed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "is_in_feed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "returns" ADD COLUMN "is_in_feed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "feed_entries" ADD CONSTRAINT "feed_entries_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "program_orders" ADD CONSTRAINT "program_orders_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "deliveries_not_in_feed" ON "deliveries" USING btree ("kunnr") WHERE not "deliveries"."is_in_feed";--> statement-breakpoint
CREATE INDEX "invoices_not_in_feed" ON "invoices" USING btree ("kunnr") WHERE not "invoices"."is_in_feed";--> statement-breakpoint
CREATE INDEX "returns_not_in_feed" ON "returns" USING btree ("kunnr") WHERE not "returns"."is_in_feed";