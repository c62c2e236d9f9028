ALTER TABLE "product_search" ADD COLUMN "extras" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "product_search" ADD COLUMN "version" smallint DEFAULT 0 NOT NULL;