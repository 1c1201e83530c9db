CREATE TABLE "odd ""one" (id int PRIMARY KEY, "a;b'c" text, exact numeric(38, 10), big bigint, moment timestamptz, day date, bytes bytea, fraction float8, flag boolean);
INSERT INTO "odd ""one" VALUES
    (1, E'tab\t "q" \'s\' back\\slash\r\nline 李伟 😀', 1234567890123456789012345678.0123456789, 9223372036854775807, '2024-03-31 02:30:00.123456+02', '0044-03-15', '\x00ff5c0a27', 0.1::float8 + 0.2, true),
    (2, '', -0.0000000001, -9223372036854775808, '1969-12-31 23:59:59-08', '9999-12-31', '', 1e-300, false),
    (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL), (4, '\N', 0, 0, NULL, NULL, NULL, 0, NULL), (5, ' 007 ' || repeat('long', 50000), 1, 1, NULL, NULL, NULL, 1, NULL);
