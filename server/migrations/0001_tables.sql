CREATE TABLE "attempts" (
	"key_digest" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "authorization_codes" (
	"code_digest" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"partner_key" text NOT NULL,
	"origin" text NOT NULL,
	"challenge" text NOT NULL,
	"remember" boolean NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "centres" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"cutoff_times" jsonb NOT NULL,
	"weekdays" jsonb DEFAULT '[1,2,3,4,5,6]'::jsonb NOT NULL,
	"address" text,
	"postal_code" text,
	"locality" text,
	"phones" text,
	"fax" text
);
--> statement-breakpoint
CREATE TABLE "holidays" (
	"day" date PRIMARY KEY NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "partners" (
	"key" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"origins" jsonb NOT NULL,
	"permissions" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "password_links" (
	"token_digest" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pharmacies" (
	"kunnr" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"parent_kunnr" text,
	"centre_id" text,
	"address" text,
	"cuit" text,
	"gln" text,
	"discount_percentage" double precision DEFAULT 0 NOT NULL,
	"credit_limit" bigint DEFAULT 0 NOT NULL,
	"disabled" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"partner_key" text,
	"impersonator" text,
	"remember" boolean DEFAULT false NOT NULL,
	"generation" integer DEFAULT 0 NOT NULL,
	"rotated_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "user_photos" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"data_url" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kunnr" text NOT NULL,
	"username" text NOT NULL,
	"password_hash" text,
	"password_expires_at" timestamp with time zone,
	"firstname" text NOT NULL,
	"lastname" text NOT NULL,
	"email" text,
	"id_document" text,
	"phone_number" text,
	"parent_user_id" uuid,
	"settings" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"role" text NOT NULL,
	"representative" boolean DEFAULT false NOT NULL,
	"removed_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "cart_lines" (
	"kunnr" text NOT NULL,
	"product_id" bigint NOT NULL,
	"quantity" integer NOT NULL,
	"is_reminder" boolean NOT NULL,
	"position" bigserial NOT NULL,
	CONSTRAINT "cart_lines_kunnr_product_id_pk" PRIMARY KEY("kunnr","product_id")
);
--> statement-breakpoint
CREATE TABLE "price_history" (
	"product_id" bigint NOT NULL,
	"day" date NOT NULL,
	"pvp" bigint NOT NULL,
	CONSTRAINT "price_history_product_id_day_pk" PRIMARY KEY("product_id","day")
);
--> statement-breakpoint
CREATE TABLE "product_codes" (
	"code" text NOT NULL,
	"scheme" text NOT NULL,
	"product_id" bigint NOT NULL,
	CONSTRAINT "product_codes_code_scheme_product_id_pk" PRIMARY KEY("code","scheme","product_id")
);
--> statement-breakpoint
CREATE TABLE "product_images" (
	"product_id" bigint NOT NULL,
	"position" integer NOT NULL,
	"content_type" text NOT NULL,
	"base64" text NOT NULL,
	CONSTRAINT "product_images_product_id_position_pk" PRIMARY KEY("product_id","position")
);
--> statement-breakpoint
CREATE TABLE "product_search" (
	"product_id" bigint PRIMARY KEY NOT NULL,
	"words" "tsvector" NOT NULL,
	"name_key" text collate "C" NOT NULL,
	"lab_key" text collate "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "products" (
	"id" bigint PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"presentation" text DEFAULT '' NOT NULL,
	"drug" text DEFAULT '' NOT NULL,
	"form" text DEFAULT '' NOT NULL,
	"lab" text DEFAULT '' NOT NULL,
	"gtin" text,
	"sector" text,
	"category" text,
	"subcategory" text,
	"segment" text,
	"subsegment" text,
	"unmissable_group" text,
	"pvp" bigint,
	"priced_on" date,
	"tax_rate" double precision DEFAULT 0 NOT NULL,
	"offer_tiers" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"offer_ends_on" date,
	"stock" integer,
	"package_units" integer DEFAULT 1 NOT NULL,
	"min_order" integer DEFAULT 1 NOT NULL,
	"max_sales" integer DEFAULT 9999 NOT NULL,
	"pack_size" integer DEFAULT 1 NOT NULL,
	"monthly_cap" integer,
	"is_medicinal" boolean DEFAULT true NOT NULL,
	"is_new" boolean DEFAULT false NOT NULL,
	"is_cool" boolean DEFAULT false NOT NULL,
	"is_traceable" boolean DEFAULT false NOT NULL,
	"is_transfer" boolean DEFAULT false NOT NULL,
	"is_critical" boolean DEFAULT false NOT NULL,
	"is_price_suggested" boolean DEFAULT false NOT NULL,
	"is_fragrance" boolean DEFAULT false NOT NULL,
	"is_healthy" boolean DEFAULT false NOT NULL,
	"needs_vale" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "purchases" (
	"kunnr" text NOT NULL,
	"month" date NOT NULL,
	"product_id" bigint NOT NULL,
	"units" integer NOT NULL,
	CONSTRAINT "purchases_kunnr_month_product_id_pk" PRIMARY KEY("kunnr","month","product_id")
);
--> statement-breakpoint
CREATE TABLE "search_words" (
	"word" text collate "C" PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "staged_products" (
	"product_id" bigint PRIMARY KEY NOT NULL,
	"changes" jsonb,
	"search" jsonb,
	"codes" jsonb,
	"pvp" bigint
);
--> statement-breakpoint
CREATE TABLE "back_orders" (
	"order_id" bigint NOT NULL,
	"position" integer NOT NULL,
	"kunnr" text NOT NULL,
	"product_id" bigint NOT NULL,
	"units" integer NOT NULL,
	"reordered_in" bigint,
	CONSTRAINT "back_orders_order_id_position_pk" PRIMARY KEY("order_id","position")
);
--> statement-breakpoint
CREATE TABLE "deliveries" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "deliveries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 5000001 CACHE 1),
	"kunnr" text NOT NULL,
	"centre_id" text,
	"pick_up_in_store" boolean NOT NULL,
	"cutoff_at" timestamp with time zone NOT NULL,
	"status" text DEFAULT 'preparing' NOT NULL,
	"dispatched_at" timestamp with time zone,
	"delivered_at" timestamp with time zone,
	"total_units" integer NOT NULL,
	"total" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invoice_lines" (
	"invoice_id" bigint NOT NULL,
	"position" integer NOT NULL,
	"product_id" bigint NOT NULL,
	"product_name" text NOT NULL,
	"lab" text NOT NULL,
	"barcode" text,
	"is_transfer" boolean NOT NULL,
	"lot" text,
	"expires_on" date,
	"units" integer NOT NULL,
	"pvp" bigint NOT NULL,
	"unit_price" bigint NOT NULL,
	"tax_rate" double precision NOT NULL,
	"net" bigint NOT NULL,
	"tax" bigint NOT NULL,
	CONSTRAINT "invoice_lines_invoice_id_position_pk" PRIMARY KEY("invoice_id","position")
);
--> statement-breakpoint
CREATE TABLE "invoices" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "invoices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 9000001 CACHE 1),
	"kunnr" text NOT NULL,
	"order_id" bigint NOT NULL,
	"delivery_id" bigint NOT NULL,
	"issued_at" timestamp with time zone NOT NULL,
	"due_on" date NOT NULL,
	"total_units" integer NOT NULL,
	"net" bigint NOT NULL,
	"tax" bigint NOT NULL,
	"total" bigint NOT NULL,
	"has_transfer" boolean DEFAULT false NOT NULL,
	CONSTRAINT "invoices_orderId_unique" UNIQUE("order_id")
);
--> statement-breakpoint
CREATE TABLE "exported_orders" (
	"sequence" bigint PRIMARY KEY NOT NULL,
	"order_id" bigint NOT NULL,
	CONSTRAINT "exported_orders_orderId_unique" UNIQUE("order_id")
);
--> statement-breakpoint
CREATE TABLE "webhook_messages" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "webhook_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"message_id" uuid NOT NULL,
	"body" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp with time zone NOT NULL,
	"last_fault" text,
	"sent_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "ledger_applications" (
	"credit_id" bigint NOT NULL,
	"debit_id" bigint NOT NULL,
	"kunnr" text NOT NULL,
	"amount" bigint NOT NULL,
	"applied_at" timestamp with time zone NOT NULL,
	CONSTRAINT "ledger_applications_credit_id_debit_id_pk" PRIMARY KEY("credit_id","debit_id")
);
--> statement-breakpoint
CREATE TABLE "credit_holds" (
	"order_id" bigint PRIMARY KEY NOT NULL,
	"kunnr" text NOT NULL,
	"amount" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "ledger_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kunnr" text NOT NULL,
	"kind" text NOT NULL,
	"document_number" text NOT NULL,
	"account" text DEFAULT 'LEG' NOT NULL,
	"amount" bigint NOT NULL,
	"posted_at" timestamp with time zone NOT NULL,
	"due_on" date,
	CONSTRAINT "ledger_entries_kind_documentNumber_unique" UNIQUE("kind","document_number")
);
--> statement-breakpoint
CREATE TABLE "open_items" (
	"entry_id" bigint PRIMARY KEY NOT NULL,
	"kunnr" text NOT NULL,
	"balance" bigint NOT NULL,
	"due_on" date NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notification_reads" (
	"notification_id" bigint NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "notification_reads_notification_id_user_id_pk" PRIMARY KEY("notification_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kunnr" text,
	"needs" jsonb,
	"subject" text NOT NULL,
	"body" text DEFAULT '' NOT NULL,
	"icon" text,
	"thumbnail" text,
	"link" text,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "restock_notices" (
	"kunnr" text NOT NULL,
	"product_id" bigint NOT NULL,
	CONSTRAINT "restock_notices_kunnr_product_id_pk" PRIMARY KEY("kunnr","product_id")
);
--> statement-breakpoint
CREATE TABLE "order_lines" (
	"order_id" bigint NOT NULL,
	"position" integer NOT NULL,
	"product_id" bigint NOT NULL,
	"product_name" text NOT NULL,
	"lab" text NOT NULL,
	"barcode" text,
	"is_transfer" boolean NOT NULL,
	"ordered" integer NOT NULL,
	"confirmed" integer NOT NULL,
	"reason" text,
	"pvp" bigint NOT NULL,
	"unit_price" bigint NOT NULL,
	"tax_rate" double precision NOT NULL,
	"net" bigint NOT NULL,
	"tax" bigint NOT NULL,
	CONSTRAINT "order_lines_order_id_position_pk" PRIMARY KEY("order_id","position")
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "orders_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1000001 CACHE 1),
	"kunnr" text NOT NULL,
	"user_id" uuid NOT NULL,
	"partner_key" text,
	"idempotency_key" text,
	"type_order" integer NOT NULL,
	"pick_up_in_store" boolean NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"cutoff_at" timestamp with time zone,
	"total_products" integer NOT NULL,
	"total_units" integer NOT NULL,
	"total" bigint NOT NULL,
	CONSTRAINT "orders_kunnr_idempotencyKey_unique" UNIQUE("kunnr","idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "bank_accounts" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "bank_accounts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kunnr" text NOT NULL,
	"cbu" text NOT NULL,
	"alias" text,
	"cuit" text NOT NULL,
	"holder" text NOT NULL,
	"bank" text NOT NULL,
	CONSTRAINT "bank_accounts_kunnr_cbu_unique" UNIQUE("kunnr","cbu")
);
--> statement-breakpoint
CREATE TABLE "debins" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "debins_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 500001 CACHE 1),
	"reference" uuid DEFAULT gen_random_uuid() NOT NULL,
	"kunnr" text NOT NULL,
	"user_id" uuid NOT NULL,
	"idempotency_key" text,
	"cbu" text NOT NULL,
	"cuit" text NOT NULL,
	"bank" text NOT NULL,
	"amount" bigint NOT NULL,
	"pays" jsonb NOT NULL,
	"status" text NOT NULL,
	"acknowledged" boolean DEFAULT false NOT NULL,
	"reason" text,
	"receipt_number" text,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "debins_reference_unique" UNIQUE("reference"),
	CONSTRAINT "debins_kunnr_idempotencyKey_unique" UNIQUE("kunnr","idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "receipts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kunnr" text NOT NULL,
	"entry_id" bigint,
	"method" text NOT NULL,
	"reference" text NOT NULL,
	"amount" bigint NOT NULL,
	"received_at" timestamp with time zone NOT NULL,
	"clears_on" date,
	"reversed_at" timestamp with time zone,
	CONSTRAINT "receipts_entryId_unique" UNIQUE("entry_id")
);
--> statement-breakpoint
CREATE TABLE "sandbox_debins" (
	"reference" uuid PRIMARY KEY NOT NULL,
	"amount" bigint NOT NULL,
	"status" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "terms_acceptances" (
	"kunnr" text NOT NULL,
	"version" text NOT NULL,
	"user_id" uuid NOT NULL,
	"accepted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "terms_acceptances_kunnr_version_pk" PRIMARY KEY("kunnr","version")
);
--> statement-breakpoint
CREATE TABLE "bundles" (
	"path" text PRIMARY KEY NOT NULL,
	"code" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "events" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"type" text NOT NULL,
	"kunnr" text,
	"data" jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"consumed" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "settings" (
	"key" text PRIMARY KEY NOT NULL,
	"stored" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "return_cart_lines" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "return_cart_lines_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kunnr" text NOT NULL,
	"type" text NOT NULL,
	"product_id" bigint NOT NULL,
	"invoice_id" bigint,
	"quantity" integer NOT NULL,
	"reason" text NOT NULL,
	"lot" text,
	"expires_on" date
);
--> statement-breakpoint
CREATE TABLE "return_lines" (
	"return_id" bigint NOT NULL,
	"position" integer NOT NULL,
	"invoice_id" bigint,
	"product_id" bigint NOT NULL,
	"product_name" text NOT NULL,
	"lab" text NOT NULL,
	"barcode" text,
	"quantity" integer NOT NULL,
	"approved" integer,
	"reason" text NOT NULL,
	"lot" text,
	"expires_on" date,
	"billed_units" integer NOT NULL,
	"billed_total" bigint NOT NULL,
	CONSTRAINT "return_lines_return_id_position_pk" PRIMARY KEY("return_id","position")
);
--> statement-breakpoint
CREATE TABLE "returns" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "returns_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 7000001 CACHE 1),
	"kunnr" text NOT NULL,
	"user_id" uuid NOT NULL,
	"idempotency_key" text,
	"type" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"remittance_number" text,
	"created_at" timestamp with time zone NOT NULL,
	"total_units" integer NOT NULL,
	"expected_credit" bigint NOT NULL,
	"credit" bigint,
	"credit_note_number" text,
	"note" text,
	"decided_at" timestamp with time zone,
	"deleted_at" timestamp with time zone,
	CONSTRAINT "returns_kunnr_idempotencyKey_unique" UNIQUE("kunnr","idempotency_key")
);
--> statement-breakpoint
ALTER TABLE "authorization_codes" ADD CONSTRAINT "authorization_codes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "authorization_codes" ADD CONSTRAINT "authorization_codes_partner_key_partners_key_fk" FOREIGN KEY ("partner_key") REFERENCES "public"."partners"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "password_links" ADD CONSTRAINT "password_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pharmacies" ADD CONSTRAINT "pharmacies_parent_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("parent_kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pharmacies" ADD CONSTRAINT "pharmacies_centre_id_centres_id_fk" FOREIGN KEY ("centre_id") REFERENCES "public"."centres"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_partner_key_partners_key_fk" FOREIGN KEY ("partner_key") REFERENCES "public"."partners"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_photos" ADD CONSTRAINT "user_photos_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "price_history" ADD CONSTRAINT "price_history_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_codes" ADD CONSTRAINT "product_codes_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_images" ADD CONSTRAINT "product_images_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_search" ADD CONSTRAINT "product_search_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "back_orders" ADD CONSTRAINT "back_orders_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoice_lines" ADD CONSTRAINT "invoice_lines_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exported_orders" ADD CONSTRAINT "exported_orders_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_applications" ADD CONSTRAINT "ledger_applications_credit_id_ledger_entries_id_fk" FOREIGN KEY ("credit_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_applications" ADD CONSTRAINT "ledger_applications_debit_id_ledger_entries_id_fk" FOREIGN KEY ("debit_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_holds" ADD CONSTRAINT "credit_holds_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "open_items" ADD CONSTRAINT "open_items_entry_id_ledger_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."ledger_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notification_reads" ADD CONSTRAINT "notification_reads_notification_id_notifications_id_fk" FOREIGN KEY ("notification_id") REFERENCES "public"."notifications"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notification_reads" ADD CONSTRAINT "notification_reads_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_accounts" ADD CONSTRAINT "bank_accounts_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debins" ADD CONSTRAINT "debins_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debins" ADD CONSTRAINT "debins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "terms_acceptances" ADD CONSTRAINT "terms_acceptances_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "terms_acceptances" ADD CONSTRAINT "terms_acceptances_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "return_cart_lines" ADD CONSTRAINT "return_cart_lines_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "return_cart_lines" ADD CONSTRAINT "return_cart_lines_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "return_lines" ADD CONSTRAINT "return_lines_return_id_returns_id_fk" FOREIGN KEY ("return_id") REFERENCES "public"."returns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "return_lines" ADD CONSTRAINT "return_lines_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "returns" ADD CONSTRAINT "returns_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "returns" ADD CONSTRAINT "returns_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "password_links_user_id_index" ON "password_links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "pharmacies_parent_kunnr_index" ON "pharmacies" USING btree ("parent_kunnr");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_kunnr_index" ON "users" USING btree ("kunnr");--> statement-breakpoint
CREATE INDEX "users_email_index" ON "users" USING btree ("email");--> statement-breakpoint
CREATE UNIQUE INDEX "users_username_index" ON "users" USING btree ("username") WHERE removed_at is null;--> statement-breakpoint
CREATE INDEX "product_codes_product_id_index" ON "product_codes" USING btree ("product_id");--> statement-breakpoint
CREATE INDEX "product_search_words_index" ON "product_search" USING gin ("words");--> statement-breakpoint
CREATE INDEX "search_words_trigrams" ON "search_words" USING gin (word gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "back_orders_kunnr_product_id_index" ON "back_orders" USING btree ("kunnr","product_id");--> statement-breakpoint
CREATE INDEX "deliveries_kunnr_cutoff_at_id_index" ON "deliveries" USING btree ("kunnr","cutoff_at","id");--> statement-breakpoint
CREATE INDEX "deliveries_status_id_index" ON "deliveries" USING btree ("status","id");--> statement-breakpoint
CREATE INDEX "invoice_lines_product_id_invoice_id_index" ON "invoice_lines" USING btree ("product_id","invoice_id");--> statement-breakpoint
CREATE INDEX "invoices_kunnr_issued_at_id_index" ON "invoices" USING btree ("kunnr","issued_at","id");--> statement-breakpoint
CREATE INDEX "invoices_delivery_id_index" ON "invoices" USING btree ("delivery_id");--> statement-breakpoint
CREATE INDEX "webhook_messages_id_index" ON "webhook_messages" USING btree ("id") WHERE "webhook_messages"."sent_at" is null;--> statement-breakpoint
CREATE INDEX "ledger_applications_debit_id_index" ON "ledger_applications" USING btree ("debit_id");--> statement-breakpoint
CREATE INDEX "ledger_applications_kunnr_applied_at_index" ON "ledger_applications" USING btree ("kunnr","applied_at");--> statement-breakpoint
CREATE INDEX "credit_holds_kunnr_index" ON "credit_holds" USING btree ("kunnr");--> statement-breakpoint
CREATE INDEX "ledger_entries_kunnr_posted_at_amount_index" ON "ledger_entries" USING btree ("kunnr","posted_at","amount");--> statement-breakpoint
CREATE INDEX "open_items_kunnr_due_on_index" ON "open_items" USING btree ("kunnr","due_on");--> statement-breakpoint
CREATE INDEX "open_credits" ON "open_items" USING btree ("kunnr") WHERE balance < 0;--> statement-breakpoint
CREATE INDEX "notifications_kunnr_created_at_index" ON "notifications" USING btree ("kunnr","created_at");--> statement-breakpoint
CREATE INDEX "orders_kunnr_created_at_index" ON "orders" USING btree ("kunnr","created_at");--> statement-breakpoint
CREATE INDEX "debins_kunnr_id_index" ON "debins" USING btree ("kunnr","id");--> statement-breakpoint
CREATE INDEX "pending_debins" ON "debins" USING btree ("kunnr") WHERE status = 'pending';--> statement-breakpoint
CREATE INDEX "receipts_kunnr_method_reference_index" ON "receipts" USING btree ("kunnr","method","reference");--> statement-breakpoint
CREATE INDEX "receipts_kunnr_received_at_index" ON "receipts" USING btree ("kunnr","received_at");--> statement-breakpoint
CREATE INDEX "receipts_kunnr_clears_on_index" ON "receipts" USING btree ("kunnr","clears_on");--> statement-breakpoint
CREATE INDEX "events_waiting" ON "events" USING btree ("id") WHERE not "events"."consumed";--> statement-breakpoint
CREATE INDEX "return_cart_lines_kunnr_type_index" ON "return_cart_lines" USING btree ("kunnr","type");--> statement-breakpoint
CREATE INDEX "return_lines_invoice_id_product_id_index" ON "return_lines" USING btree ("invoice_id","product_id");--> statement-breakpoint
CREATE INDEX "returns_kunnr_id_index" ON "returns" USING btree ("kunnr","id");--> statement-breakpoint
CREATE INDEX "returns_status_id_index" ON "returns" USING btree ("status","id");