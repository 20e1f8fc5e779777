create table app__bookings (id text primary key, seats integer not null);
