CREATE INDEX "products_merged_into_index" ON "products" USING btree ("merged_into") WHERE "products"."merged_into" is not null;--> statement-breakpoint
CREATE INDEX "purchases_kunnr_product_id_month_index" ON "purchases" USING btree ("kunnr","product_id","month");--> statement-breakpoint
CREATE INDEX "order_lines_order_id_product_id_index" ON "order_lines" USING btree ("order_id","product_id");