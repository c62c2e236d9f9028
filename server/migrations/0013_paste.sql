CREATE TABLE "name_choices" (
	"kunnr" text NOT NULL,
	"name" text NOT NULL,
	"product_id" bigint NOT NULL,
	CONSTRAINT "name_choices_kunnr_name_pk" PRIMARY KEY("kunnr","name")
);
--> statement-breakpoint
ALTER TABLE "order_files" ADD COLUMN "split_from" uuid;--> statement-breakpoint
ALTER TABLE "name_choices" ADD CONSTRAINT "name_choices_kunnr_pharmacies_kunnr_fk" FOREIGN KEY ("kunnr") REFERENCES "public"."pharmacies"("kunnr") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "name_choices" ADD CONSTRAINT "name_choices_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE no action ON UPDATE no action;