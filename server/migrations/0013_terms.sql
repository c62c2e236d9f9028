CREATE TABLE "overdue_customers" (
	"kunnr" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE "pharmacies" ADD COLUMN "payment_days" integer;--> statement-breakpoint
ALTER TABLE "pharmacies" ADD COLUMN "overdue_days" integer;--> statement-breakpoint
ALTER TABLE "pharmacies" ADD COLUMN "is_overdue_exempt" boolean DEFAULT false NOT NULL;