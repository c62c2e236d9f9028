CREATE TABLE "silenced_products" (
	"kunnr" text NOT NULL,
	"product_id" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "silenced_products_kunnr_product_id_pk" PRIMARY KEY("kunnr","product_id")
);
--> statement-breakpoint
ALTER TABLE "silenced_products" ADD CONSTRAINT "silenced_products_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;