alter table app__bookings rename column seats to passengers;
