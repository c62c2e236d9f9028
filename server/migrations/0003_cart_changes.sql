CREATE TABLE "cart_edits" (
	"session_id" uuid NOT NULL,
	"kunnr" text NOT NULL,
	"product_id" bigint NOT NULL,
	"stamp" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "cart_edits_session_id_kunnr_product_id_pk" PRIMARY KEY("session_id","kunnr","product_id")
);
--> statement-breakpoint
CREATE TABLE "cart_scans" (
	"kunnr" text NOT NULL,
	"key" text NOT NULL,
	"product_id" bigint NOT NULL,
	"line_position" bigint,
	"serial" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "cart_scans_kunnr_key_pk" PRIMARY KEY("kunnr","key")
);
--> statement-breakpoint
ALTER TABLE "cart_lines" ADD COLUMN "counted" integer;--> statement-breakpoint
CREATE INDEX "cart_scans_line_position_index" ON "cart_scans" USING btree ("line_position");--> statement-breakpoint
CREATE INDEX "orders_from_cart_index" ON "orders" USING btree ("kunnr","id") WHERE type_order = 1;