-- The history of a shop, as Drizzle Kit 0.31 writes it, without its PRAGMAs and with `__new_app__x` as `app__new_x`.
-- A line that starts with `-- #` opens a section, which drizzle.rs explains.

-- # file users.sql
CREATE TABLE `app__users` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`email` text NOT NULL,
	`name` text,
	`created_at` text DEFAULT (CURRENT_TIMESTAMP) NOT NULL
);--> statement-breakpoint
CREATE UNIQUE INDEX `app__users_email_unique` ON `app__users` (`email`);
-- # rows
insert into app__users (email, name) values ('ana@example.com', 'Ana'), ('ben@example.com', null), ('cy@example.com', 'Ana');

-- # file sessions.sql
CREATE TABLE `app__sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE cascade
);
-- # rows
insert into app__sessions values ('s1', 1, 1800000000), ('s2', 1, 1800000000), ('s3', 2, 1800000500);

-- # file shops.sql
CREATE TABLE `app__shops` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`owner_id` integer NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE no action
);
-- # rows
insert into app__shops (name, owner_id) values ('North', 1), ('South', 1);

-- # file products.sql
CREATE TABLE `app__products` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`shop_id` integer NOT NULL,
	`title` text NOT NULL,
	`price` real,
	`sku` text,
	FOREIGN KEY (`shop_id`) REFERENCES `app__shops`(`id`) ON UPDATE no action ON DELETE cascade
);
-- # rows
insert into app__products (shop_id, title, price, sku) values (1, 'Mug', 4.5, 'M-1'), (1, 'Cap', null, 'M-1'), (2, 'Mug', 5, null);

-- # file product_index.sql
CREATE INDEX `app__products_shop_id_idx` ON `app__products` (`shop_id`);

-- # file user_avatar.sql
ALTER TABLE `app__users` ADD `avatar` text;

-- # file user_role.sql
ALTER TABLE `app__users` ADD `role` text DEFAULT 'member' NOT NULL;

-- # file orders.sql
CREATE TABLE `app__orders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer NOT NULL,
	`status` text DEFAULT 'open' NOT NULL,
	`note` text,
	`placed_at` text DEFAULT (CURRENT_TIMESTAMP) NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE no action
);--> statement-breakpoint
CREATE TABLE `app__order_items` (
	`order_id` integer NOT NULL,
	`product_id` integer NOT NULL,
	`quantity` integer DEFAULT 1 NOT NULL,
	PRIMARY KEY(`order_id`, `product_id`),
	FOREIGN KEY (`order_id`) REFERENCES `app__orders`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`product_id`) REFERENCES `app__products`(`id`) ON UPDATE no action ON DELETE no action
);
-- # rows
insert into app__orders (user_id, note) values (1, null), (2, 'By the door');
insert into app__order_items values (1, 1, 2), (1, 2, 1), (2, 1, 1);

-- # file unique_sku.sql
CREATE UNIQUE INDEX `app__products_sku_unique` ON `app__products` (`sku`);
-- # finding fails-with-rows
-- # mend
update app__products set sku = 'C-1' where title = 'Cap';

-- # file session_agent.sql
ALTER TABLE `app__sessions` ADD `agent` text;--> statement-breakpoint
ALTER TABLE `app__sessions` ADD `ip` text;

-- # file session_default.sql
CREATE TABLE `app__new_sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` integer NOT NULL,
	`expires_at` integer DEFAULT 0 NOT NULL,
	`agent` text,
	`ip` text,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
INSERT INTO `app__new_sessions`("id", "user_id", "expires_at", "agent", "ip") SELECT "id", "user_id", "expires_at", "agent", "ip" FROM `app__sessions`;--> statement-breakpoint
DROP TABLE `app__sessions`;--> statement-breakpoint
ALTER TABLE `app__new_sessions` RENAME TO `app__sessions`;

-- # file coupons.sql
CREATE TABLE `app__coupons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`code` text NOT NULL,
	`percent` integer,
	`ends_at` integer
);--> statement-breakpoint
CREATE UNIQUE INDEX `app__coupons_code_unique` ON `app__coupons` (`code`);
-- # rows
insert into app__coupons (code, percent) values ('TEN', 10), ('FREE', null);

-- # file percent_required.sql
CREATE TABLE `app__new_coupons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`code` text NOT NULL,
	`percent` integer NOT NULL,
	`ends_at` integer
);--> statement-breakpoint
INSERT INTO `app__new_coupons`("id", "code", "percent", "ends_at") SELECT "id", "code", "percent", "ends_at" FROM `app__coupons`;--> statement-breakpoint
DROP TABLE `app__coupons`;--> statement-breakpoint
ALTER TABLE `app__new_coupons` RENAME TO `app__coupons`;--> statement-breakpoint
CREATE UNIQUE INDEX `app__coupons_code_unique` ON `app__coupons` (`code`);
-- # finding fails-with-rows
-- # mend
update app__coupons set percent = 100 where percent is null;

-- # file coupon_check.sql
CREATE TABLE `app__new_coupons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`code` text NOT NULL,
	`percent` integer NOT NULL,
	`ends_at` integer,
	CONSTRAINT "app__coupons_percent" CHECK(percent between 1 and 100)
);--> statement-breakpoint
INSERT INTO `app__new_coupons`("id", "code", "percent", "ends_at") SELECT "id", "code", "percent", "ends_at" FROM `app__coupons`;--> statement-breakpoint
DROP TABLE `app__coupons`;--> statement-breakpoint
ALTER TABLE `app__new_coupons` RENAME TO `app__coupons`;--> statement-breakpoint
CREATE UNIQUE INDEX `app__coupons_code_unique` ON `app__coupons` (`code`);

-- # file rename_name.sql
ALTER TABLE `app__users` RENAME COLUMN "name" TO "display_name";

-- # file drop_ip.sql
ALTER TABLE `app__sessions` DROP COLUMN `ip`;

-- # file reviews.sql
CREATE TABLE `app__reviews` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`user_id` integer,
	`stars` integer NOT NULL,
	`body` text,
	FOREIGN KEY (`product_id`) REFERENCES `app__products`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE set null
);
-- # rows
insert into app__reviews (product_id, user_id, stars, body) values (1, 1, 5, 'Good'), (1, null, 3, null), (2, 2, 3, null);

-- # file review_index.sql
CREATE INDEX `app__reviews_product_id_stars_idx` ON `app__reviews` (`product_id`,`stars`);

-- # file review_default.sql
CREATE TABLE `app__new_reviews` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`user_id` integer,
	`stars` integer DEFAULT 3 NOT NULL,
	`body` text,
	FOREIGN KEY (`product_id`) REFERENCES `app__products`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE set null
);--> statement-breakpoint
INSERT INTO `app__new_reviews`("id", "product_id", "user_id", "stars", "body") SELECT "id", "product_id", "user_id", "stars", "body" FROM `app__reviews`;--> statement-breakpoint
DROP TABLE `app__reviews`;--> statement-breakpoint
ALTER TABLE `app__new_reviews` RENAME TO `app__reviews`;--> statement-breakpoint
CREATE INDEX `app__reviews_product_id_stars_idx` ON `app__reviews` (`product_id`,`stars`);

-- # file shop_currency.sql
ALTER TABLE `app__shops` ADD `currency` text NOT NULL;
-- # finding fails-with-rows
-- # withdrawn

-- # file shop_open.sql
ALTER TABLE `app__shops` ADD `is_open` integer DEFAULT true NOT NULL;

-- # file plans.sql
CREATE TABLE `app__plans` (
	`id` text PRIMARY KEY NOT NULL,
	`cents` integer NOT NULL
);

-- # file seed_plans.sql
-- Custom SQL migration file, put your code below! --
INSERT INTO `app__plans` (`id`, `cents`) VALUES ('free', 0), ('pro', 900);

-- # file shop_plan.sql
ALTER TABLE `app__shops` ADD `plan_id` text REFERENCES app__plans(id);

-- # file backfill_plan.sql
-- Custom SQL migration file, put your code below! --
UPDATE `app__shops` SET `plan_id` = 'free' WHERE `plan_id` IS NULL;

-- # file order_default.sql
CREATE TABLE `app__new_orders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer NOT NULL,
	`status` text DEFAULT 'new' NOT NULL,
	`note` text,
	`placed_at` text DEFAULT (CURRENT_TIMESTAMP) NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE no action
);--> statement-breakpoint
INSERT INTO `app__new_orders`("id", "user_id", "status", "note", "placed_at") SELECT "id", "user_id", "status", "note", "placed_at" FROM `app__orders`;--> statement-breakpoint
DROP TABLE `app__orders`;--> statement-breakpoint
ALTER TABLE `app__new_orders` RENAME TO `app__orders`;
-- # finding parent-dropped
-- # proof
select count(*) = 0 from app__order_items

-- # file order_coupon.sql
ALTER TABLE `app__orders` ADD `coupon` text;
-- # rows
insert into app__order_items values (1, 1, 2), (2, 3, 1);

-- # file item_price.sql
ALTER TABLE `app__order_items` ADD `cents` integer;

-- # file backfill_price.sql
-- Custom SQL migration file, put your code below! --
UPDATE `app__order_items` SET `cents` = (SELECT cast(round(coalesce(`price`, 0) * 100) AS integer) FROM `app__products` WHERE `id` = `product_id`);

-- # file item_cascade.sql
CREATE TABLE `app__new_order_items` (
	`order_id` integer NOT NULL,
	`product_id` integer NOT NULL,
	`quantity` integer DEFAULT 1 NOT NULL,
	`cents` integer,
	PRIMARY KEY(`order_id`, `product_id`),
	FOREIGN KEY (`order_id`) REFERENCES `app__orders`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`product_id`) REFERENCES `app__products`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
INSERT INTO `app__new_order_items`("order_id", "product_id", "quantity", "cents") SELECT "order_id", "product_id", "quantity", "cents" FROM `app__order_items`;--> statement-breakpoint
DROP TABLE `app__order_items`;--> statement-breakpoint
ALTER TABLE `app__new_order_items` RENAME TO `app__order_items`;

-- # file events.sql
CREATE TABLE `app__events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`payload` text,
	`actor` integer,
	`at` text DEFAULT (CURRENT_TIMESTAMP) NOT NULL
);
-- # rows
insert into app__events (kind, payload, actor) values ('login', '{"shop":1}', 1), ('login', '{"shop":2}', 2), ('boot', null, null);

-- # file event_shop.sql
ALTER TABLE `app__events` ADD `shop_id` integer;

-- # file backfill_shop.sql
-- Custom SQL migration file, put your code below! --
UPDATE `app__events` SET `shop_id` = json_extract(`payload`, '$.shop');

-- # file event_actor_key.sql
CREATE TABLE `app__new_events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`payload` text,
	`actor` integer,
	`at` text DEFAULT (CURRENT_TIMESTAMP) NOT NULL,
	`shop_id` integer,
	FOREIGN KEY (`actor`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE set null
);--> statement-breakpoint
INSERT INTO `app__new_events`("id", "kind", "payload", "actor", "at", "shop_id") SELECT "id", "kind", "payload", "actor", "at", "shop_id" FROM `app__events`;--> statement-breakpoint
DROP TABLE `app__events`;--> statement-breakpoint
ALTER TABLE `app__new_events` RENAME TO `app__events`;

-- # file event_index.sql
CREATE INDEX `app__events_kind_at_idx` ON `app__events` (`kind`,`at`);

-- # file tags.sql
CREATE TABLE `app__tags` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`label` text NOT NULL
);--> statement-breakpoint
CREATE UNIQUE INDEX `app__tags_label_unique` ON `app__tags` (`label`);--> statement-breakpoint
CREATE TABLE `app__product_tags` (
	`product_id` integer NOT NULL,
	`tag_id` integer NOT NULL,
	PRIMARY KEY(`product_id`, `tag_id`),
	FOREIGN KEY (`product_id`) REFERENCES `app__products`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`tag_id`) REFERENCES `app__tags`(`id`) ON UPDATE no action ON DELETE cascade
);
-- # rows
insert into app__tags (label) values ('new'), ('sale');
insert into app__product_tags values (1, 1), (1, 2), (2, 1);

-- # file tag_slug.sql
ALTER TABLE `app__tags` ADD `slug` text DEFAULT '' NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `app__tags_slug_unique` ON `app__tags` (`slug`);
-- # finding fails-with-rows
-- # withdrawn

-- # file coupon_type.sql
CREATE TABLE `app__new_coupons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`code` text NOT NULL,
	`percent` integer NOT NULL,
	`ends_at` text,
	CONSTRAINT "app__coupons_percent" CHECK(percent between 1 and 100)
);--> statement-breakpoint
INSERT INTO `app__new_coupons`("id", "code", "percent", "ends_at") SELECT "id", "code", "percent", "ends_at" FROM `app__coupons`;--> statement-breakpoint
DROP TABLE `app__coupons`;--> statement-breakpoint
ALTER TABLE `app__new_coupons` RENAME TO `app__coupons`;--> statement-breakpoint
CREATE UNIQUE INDEX `app__coupons_code_unique` ON `app__coupons` (`code`);

-- # file coupon_shop.sql
DROP INDEX `app__coupons_code_unique`;--> statement-breakpoint
ALTER TABLE `app__coupons` ADD `shop_id` integer;--> statement-breakpoint
CREATE UNIQUE INDEX `app__coupons_shop_id_code_unique` ON `app__coupons` (`shop_id`,`code`);

-- # file rename_body.sql
ALTER TABLE `app__reviews` RENAME COLUMN "body" TO "comment";

-- # file review_reply.sql
CREATE TABLE `app__new_reviews` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`product_id` integer NOT NULL,
	`user_id` integer,
	`stars` integer DEFAULT 5 NOT NULL,
	`comment` text,
	`reply` text,
	FOREIGN KEY (`product_id`) REFERENCES `app__products`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE set null
);--> statement-breakpoint
INSERT INTO `app__new_reviews`("id", "product_id", "user_id", "stars", "comment", "reply") SELECT "id", "product_id", "user_id", "stars", "comment", "reply" FROM `app__reviews`;--> statement-breakpoint
DROP TABLE `app__reviews`;--> statement-breakpoint
ALTER TABLE `app__new_reviews` RENAME TO `app__reviews`;--> statement-breakpoint
CREATE INDEX `app__reviews_product_id_stars_idx` ON `app__reviews` (`product_id`,`stars`);
-- # finding quoted-name-is-string
-- # proof
select min(reply = 'reply') from app__reviews

-- # file addresses.sql
CREATE TABLE `app__addresses` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer NOT NULL,
	`line` text NOT NULL,
	`city` text,
	`zip` integer,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE cascade
);
-- # rows
insert into app__addresses (user_id, line, city, zip) values (1, '1 Quay', 'Porto', 4000), (1, '2 Hill', null, null);

-- # file zip_text.sql
CREATE TABLE `app__new_addresses` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer NOT NULL,
	`line` text NOT NULL,
	`city` text,
	`zip` text,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
INSERT INTO `app__new_addresses`("id", "user_id", "line", "city", "zip") SELECT "id", "user_id", "line", "city", "zip" FROM `app__addresses`;--> statement-breakpoint
DROP TABLE `app__addresses`;--> statement-breakpoint
ALTER TABLE `app__new_addresses` RENAME TO `app__addresses`;

-- # file line_optional.sql
CREATE TABLE `app__new_addresses` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer NOT NULL,
	`line` text,
	`city` text,
	`zip` text,
	FOREIGN KEY (`user_id`) REFERENCES `app__users`(`id`) ON UPDATE no action ON DELETE cascade
);--> statement-breakpoint
INSERT INTO `app__new_addresses`("id", "user_id", "line", "city", "zip") SELECT "id", "user_id", "line", "city", "zip" FROM `app__addresses`;--> statement-breakpoint
DROP TABLE `app__addresses`;--> statement-breakpoint
ALTER TABLE `app__new_addresses` RENAME TO `app__addresses`;

-- # file expire_sessions.sql
-- Custom SQL migration file, put your code below! --
DELETE FROM `app__sessions` WHERE `expires_at` < 1700000000;

-- # file drop_avatar.sql
ALTER TABLE `app__users` DROP COLUMN `avatar`;

-- # file drop_event_index.sql
DROP INDEX `app__events_kind_at_idx`;

-- # file user_default.sql
CREATE TABLE `app__new_users` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`email` text NOT NULL,
	`display_name` text,
	`created_at` text DEFAULT (CURRENT_TIMESTAMP) NOT NULL,
	`role` text DEFAULT 'reader' NOT NULL
);--> statement-breakpoint
INSERT INTO `app__new_users`("id", "email", "display_name", "created_at", "role") SELECT "id", "email", "display_name", "created_at", "role" FROM `app__users`;--> statement-breakpoint
DROP TABLE `app__users`;--> statement-breakpoint
ALTER TABLE `app__new_users` RENAME TO `app__users`;--> statement-breakpoint
CREATE UNIQUE INDEX `app__users_email_unique` ON `app__users` (`email`);
-- # finding parent-dropped
-- # withdrawn

-- # file drop_product_tags.sql
DROP TABLE `app__product_tags`;

-- # file drop_tags.sql
DROP TABLE `app__tags`;
