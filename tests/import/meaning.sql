-- Each case leaves a table t. The lines after "-->" are its rows as MariaDB prints them, sorted, or say that
-- MariaDB refuses the SQL. tests/long/import_test.ts holds them against MariaDB.

-- case: whole numbers round by the kind of value
CREATE TABLE t (a int, b int, c int, d bigint unsigned);
INSERT INTO t VALUES (2.5, 2.5e0, '2.5', 18446744073709551615), (-2.5, 3.5e0, ' 7 ', '9007199254740993'), (TRUE, 0x10, '1e2', b'101');
--> [-3|4|7|9007199254740993]
--> [1|16|100|5]
--> [3|2|3|18446744073709551615]

-- case: a FLOAT keeps 32 bits, which show when it becomes a DECIMAL
CREATE TABLE t (a float, b float, c float(5,1), d double, e varchar(40));
INSERT INTO t VALUES (0.1, -8949.953, 2.25, 1e15, 1.50), (123456789, '1e-7', 2.35, 1/3, 1e3);
ALTER TABLE t CHANGE a a DECIMAL(40,20) NOT NULL DEFAULT 0;
--> [0.10000000149011612000|-8949.95|2.2|1e15|1.50]
--> [123456792.00000000000000000000|0.0000001|2.4|0.333333333|1000]

-- case: a FLOAT does not equal the decimal that went into it
CREATE TABLE t (a float, b decimal(10,2));
INSERT INTO t VALUES (0.1, 0.1), (0.5, 0.005), (3, 1.994);
DELETE FROM t WHERE a = 0.1 OR a = 0.5 OR b = '1.99';
--> [0.1|0.10]

-- case: arithmetic is exact, and a quotient has more digits than it shows
CREATE TABLE t (a decimal(30,15), b text, c text, d int, e int);
INSERT INTO t VALUES (1/3, CONCAT(1/3), 0.1 + 0.2, 7 DIV 2, -7 % 3), (1.5/7*2, CONCAT(10/4*1.5), 0.1e0 + 0.2, 2+3*4-1, - -1), (ROUND(1.005, 2), ROUND(2.5e0), FLOOR(-1.5), CEIL(1.2), ABS(-3));
--> [0.333333333000000|0.3333|0.3|3|-1]
--> [0.428571428000000|3.75000|0.30000000000000004|13|1]
--> [1.010000000000000|2|-2|2|3]

-- case: bit operators work on 64 bits without a sign
CREATE TABLE t (a bigint unsigned);
INSERT INTO t VALUES (4294967295 &~ 2), (1 | 2 & 4), (~1), (-1 | 0), (1 << 40), (6 ^ 3), (2.5 | 0), (0x80000000 | 1), (256 >> 4 + 1);
UPDATE t SET a = a|0x100 WHERE a&1 AND !(a & 2);
--> [1099511627776]
--> [18446744073709551614]
--> [18446744073709551615]
--> [2147483905]
--> [257]
--> [261]
--> [3]
--> [4294967293]
--> [8]

-- case: escapes, doubled quotes and what looks like SQL within a string
CREATE TABLE t (a text);
INSERT INTO t VALUES ('it''s'), ("say ""hi"" \"there\""), ('a\\b\%\_\q'), ('tab\there\nline'), ('; -- # /* x */'), ('a' "b"), ('""'), (0x4142), (N'é');
--> [""]
--> [; -- # /* x */]
--> [AB]
--> [a\b\%\_q]
--> [ab]
--> [it's]
--> [say "hi" "there"]
--> [tab\there\nline]
--> [é]

-- case: comments, and conditional comments by version
CREATE TABLE t (a int); # one; two
/* three; */ INSERT /*!40101 INTO */ t VALUES (1--1) -- four;
, (3);
/*!40000 INSERT INTO t VALUES (4) */;
/*!80016 INSERT INTO t VALUES (5) */;
/*M!100100 INSERT INTO t VALUES (6) */;
/*!999999 INSERT INTO t VALUES (7) */;
--> [2]
--> [3]
--> [4]
--> [6]

-- case: comparisons ignore letter case, accents and trailing spaces
CREATE TABLE t (a varchar(20), b varchar(20) COLLATE utf8_bin, c char(5), hit int DEFAULT 0) CHARSET=utf8;
INSERT INTO t (A, B, C) VALUES ('Éclair ', 'Wolf', 'x  '), ('eclairs', 'wolf', ' x'), ('Straße', 'WOLF', '12');
UPDATE t SET HIT = hit | 1 WHERE a = 'ECLAIR';
UPDATE t SET hit = hit | 2 WHERE b = 'wolf';
UPDATE t SET hit = hit | 4 WHERE a LIKE 'ecl%r';
UPDATE t SET hit = hit | 8 WHERE a LIKE '_CL%' AND a NOT LIKE '%s';
UPDATE t SET hit = hit | 16 WHERE a IN ('strase', 'none') AND c = 12;
UPDATE t SET hit = hit | 32 WHERE BINARY a = 'Eclairs' OR a > 'R';
--> [Straße|WOLF|12|48]
--> [eclairs|wolf| x|2]
--> [Éclair |Wolf|x|9]

-- case: a key of text ignores letter case too
CREATE TABLE t (a varchar(9) PRIMARY KEY);
INSERT INTO t VALUES ('wolf'), ('WOLF ');
--> refused

-- case: NULL is neither in a list nor out of it
CREATE TABLE t (a int, b int, c int, d int, e text);
INSERT INTO t VALUES (1 IN (2, NULL), 1 NOT IN (2, NULL), NULL <=> NULL, NULL OR 1, CONCAT('a', NULL)), (NULL AND 0, NULL IS NOT TRUE, IFNULL(NULL, 4), NOT 1 = 2, CONCAT_WS('-', 1, NULL, 2));
--> [0|1|4|1|1-2]
--> [NULL|NULL|1|1|NULL]

-- case: user variables, in any letter case
CREATE TABLE t (a int, b text);
SET @Guid := 100, @name = 'x';
SET @guid = @GUID + 1, @old := @guid;
INSERT INTO t VALUES (@guid+1, @NAME), (@old, @unset), (@n := 5, @n * 1.5);
SET @most = (SELECT MAX(a) FROM t);
DELETE FROM t WHERE a BETWEEN @most AND @most + 9;
--> [100|NULL]
--> [5|7.5]

-- case: auto-increment fills in for zero and NULL, and does not go back
CREATE TABLE t (id int NOT NULL AUTO_INCREMENT, a int, PRIMARY KEY (id)) ENGINE=MyISAM AUTO_INCREMENT=3;
INSERT INTO t VALUES (0, 1), (10, 2), (NULL, 3);
DELETE FROM t WHERE id = 11;
INSERT INTO t (a) VALUES (4);
SET SQL_MODE='NO_AUTO_VALUE_ON_ZERO';
INSERT INTO t VALUES (0, 5);
ALTER TABLE t AUTO_INCREMENT = 1;
INSERT INTO t SET a = 6;
--> [0|5]
--> [10|2]
--> [12|4]
--> [13|6]
--> [3|1]

-- case: TRUNCATE starts the numbers again
CREATE TABLE t (id int AUTO_INCREMENT PRIMARY KEY);
INSERT INTO t VALUES (), (), ();
TRUNCATE t;
INSERT INTO t VALUES (DEFAULT);
--> [1]

-- case: REPLACE removes a row for each key that it meets, and NULL meets none
CREATE TABLE t (a int PRIMARY KEY, b int, c int DEFAULT 9, UNIQUE KEY (b));
INSERT INTO t VALUES (1, 10, 0), (2, 20, 0), (3, NULL, 0);
REPLACE INTO t (a, b) VALUES (1, 20), (4, NULL);
--> [1|20|9]
--> [3|NULL|0]
--> [4|NULL|9]

-- case: INSERT IGNORE keeps the old row, and ON DUPLICATE KEY changes it
CREATE TABLE t (a int PRIMARY KEY, b tinyint NOT NULL);
INSERT IGNORE INTO t VALUES (1, 1), (1, 2), (2, 300), (3, NULL);
INSERT INTO t VALUES (1, 5), (4, 4), (1, 10) ON DUPLICATE KEY UPDATE b = b + VALUES(b);
CREATE TABLE u SELECT 3 AS x;
INSERT INTO t SELECT x, 7 FROM u ON DUPLICATE KEY UPDATE b = 8;
--> [1|16]
--> [2|127]
--> [3|8]
--> [4|4]

-- case: an assignment sees those before it
CREATE TABLE t (a int, b int, c int DEFAULT 7);
INSERT INTO t VALUES (1, 0, 0), (2, 0, 0), (3, 0, 0);
UPDATE t SET a = a * 10, b = a + 1, c = DEFAULT ORDER BY a DESC LIMIT 2;
--> [1|0|0]
--> [20|21|7]
--> [30|31|7]

-- case: rows are found by their new values, and not by their old
CREATE TABLE t (a int PRIMARY KEY, b int);
INSERT INTO t VALUES (1, 1), (2, 2);
UPDATE t SET a = 5, b = 2 WHERE b = 1;
UPDATE t SET b = b + 10 WHERE b IN (2, 2);
INSERT INTO t VALUES (1, 0);
UPDATE IGNORE t SET a = 2 WHERE a = '5';
--> [1|0]
--> [2|12]
--> [5|12]

-- case: an UPDATE that doubles a key is refused
CREATE TABLE t (a int PRIMARY KEY);
INSERT INTO t VALUES (1), (2);
UPDATE t SET a = 2 WHERE a = 1;
--> refused

-- case: UPDATE across tables changes each row once
CREATE TABLE t (id int, n int, name text);
CREATE TABLE u (id int, name text);
INSERT INTO t VALUES (1, 0, 'a'), (2, 0, 'b'), (3, 0, 'c');
INSERT INTO u VALUES (1, 'x'), (1, 'x'), (2, 'y');
UPDATE t a JOIN u b ON b.id = a.id SET n = n + 1, a.name = CONCAT(a.name, b.name);
UPDATE t LEFT JOIN u USING (id) SET n = -1 WHERE u.name IS NULL;
UPDATE t, (SELECT DISTINCT id + 1 AS next, name FROM u) AS d SET t.name = CONCAT(t.name, d.name) WHERE t.id = d.next;
--> [1|1|ax]
--> [2|1|byx]
--> [3|-1|cy]

-- case: DELETE across tables, in both forms, and with subqueries
CREATE TABLE t (id int, kind int);
CREATE TABLE u (id int);
INSERT INTO t VALUES (1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3), (7, 4);
INSERT INTO u VALUES (1), (3), (5);
DELETE t FROM t JOIN u ON u.id = t.id WHERE kind = 1;
DELETE FROM t USING t, u WHERE t.id = u.id + 1 AND kind = 2;
DELETE FROM t WHERE kind = 3 AND NOT EXISTS (SELECT 1 FROM u WHERE u.id = t.id);
DELETE FROM t WHERE id IN (SELECT id FROM u WHERE id > 4) OR (id, kind) IN ((7, 4), (2, 2));
--> [2|1]
--> [3|2]

-- case: INSERT SELECT with UNION, groups and its own table
CREATE TABLE t (a int, b decimal(6,2));
INSERT INTO t VALUES (1, 1), (1, 2), (2, 5);
INSERT INTO t SELECT a + 10, AVG(b) AS mean FROM t GROUP BY a HAVING mean < 5;
INSERT INTO t (a) SELECT 20 UNION SELECT 20 UNION ALL SELECT COUNT(DISTINCT a) FROM t;
INSERT INTO t (SELECT CASE a WHEN 2 THEN 30 ELSE 31 END, IF(b > 1, b, 0) FROM t WHERE b IS NOT NULL ORDER BY b DESC LIMIT 1, 1);
--> [11|1.50]
--> [1|1.00]
--> [1|2.00]
--> [20|NULL]
--> [2|5.00]
--> [31|2.00]
--> [3|NULL]

-- case: zero dates, and dates as people write them
CREATE TABLE t (a timestamp NOT NULL DEFAULT '0000-00-00 00:00:00', b datetime, c date);
INSERT INTO t VALUES (DEFAULT, '2020-1-2 3:4:5', '2020-02-29'), (0, '2020-01-02', 20200301), ('2007-08-04 22:00', NULL, '0000-00-00');
UPDATE t SET c = NULL WHERE b = '2020-01-02';
--> [0000-00-00 00:00:00|2020-01-02 00:00:00|NULL]
--> [0000-00-00 00:00:00|2020-01-02 03:04:05|2020-02-29]
--> [2007-08-04 22:00:00|NULL|0000-00-00]

-- case: a day that is none is refused
CREATE TABLE t (a date);
INSERT INTO t VALUES ('2021-02-29');
--> refused

-- case: ALTER adds, moves, renames and drops
CREATE TABLE old (a int, b int, c int, d varchar(5), PRIMARY KEY (a, b), KEY by_c (c));
INSERT INTO old VALUES (1, 2, 3, '4'), (1, 3, 5, '06');
ALTER TABLE old ADD e text NOT NULL AFTER a, ADD COLUMN f int DEFAULT -1 FIRST, MODIFY d int, DROP INDEX by_c;
ALTER TABLE old CHANGE b c int, CHANGE c b int, ADD PRIMARY KEY (b), DROP PRIMARY KEY;
ALTER TABLE old RENAME COLUMN a TO z, DROP IF EXISTS nothing;
ALTER TABLE old ALTER f SET DEFAULT 8;
CREATE TABLE t LIKE old;
INSERT INTO t SELECT * FROM old;
REPLACE INTO t (z, e, c, b) VALUES (9, 'e', 0, 5);
RENAME TABLE t TO swap, old TO t, t TO old, swap TO t;
--> [-1|1||2|3|4]
--> [8|9|e|0|5|NULL]

-- case: a new key must be unique
CREATE TABLE t (a int);
INSERT INTO t VALUES (1), (1);
ALTER TABLE t ADD UNIQUE (a);
--> refused

-- case: strict mode refuses a value that does not fit
CREATE TABLE t (a tinyint unsigned) ENGINE=InnoDB;
INSERT INTO t VALUES (1), (256);
--> refused

-- case: strict mode refuses a missing value
CREATE TABLE t (a int, b int NOT NULL) ENGINE=MyISAM;
INSERT INTO t (a) VALUES (1);
--> refused

-- case: strict mode refuses text for a number
CREATE TABLE t (a int);
INSERT INTO t VALUES ('');
--> refused

-- case: strict mode refuses a division by zero
CREATE TABLE t (a int);
INSERT INTO t VALUES (1/0);
--> refused

-- case: MyISAM makes values fit after its first row
CREATE TABLE t (a tinyint unsigned NOT NULL, b varchar(3), c enum('on','off')) ENGINE=MyISAM CHARSET=utf8;
INSERT INTO t VALUES (1, 'abc   ', 'ON'), (-1, 'abcdef', 2), (NULL, 'a😀', 'neither'), ('12x', 12345, NULL);
--> [0|a?|]
--> [0|abc|off]
--> [12|123|NULL]
--> [1|abc|on]

-- case: a dump's sql_mode makes values fit, until it is put back
CREATE TABLE t (a tinyint, b tinytext CHARACTER SET latin1);
/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='' */;
INSERT INTO t VALUES (999, 'é€Ж');
/*!40101 SET SQL_MODE=@OLD_SQL_MODE */;
INSERT INTO t VALUES (@@sql_mode LIKE 'STRICT%', REPLACE(UPPER(TRIM(SUBSTRING('a wolf  ', 2))), 'O', '0'));
--> [127|é€?]
--> [1|W0LF]

-- case: DELIMITER and a procedure
CREATE TABLE t (a text);
DELIMITER $$
CREATE PROCEDURE p()
BEGIN
  DECLARE failed BOOL DEFAULT FALSE;
  DECLARE CONTINUE HANDLER FOR SQLEXCEPTION SET failed = TRUE;
  IF (SELECT COUNT(*) FROM t) = 0 THEN INSERT INTO t VALUES ('first;'); SET failed = 2;
  ELSEIF failed THEN ROLLBACK;
  ELSE INSERT INTO t VALUES ('again'); END IF;
  INSERT INTO t VALUES (failed);
END $$
DELIMITER ;
CALL p();
CALL p;
--> [0]
--> [2]
--> [again]
--> [first;]

-- case: DISTINCT, GROUP BY and UNION tell apart masks of 64 bits
CREATE TABLE u (mask bigint unsigned);
INSERT INTO u VALUES (9223372036854775808), (9223372036854775809), (9223372036854775809);
CREATE TABLE t (how int, mask bigint unsigned);
INSERT INTO t SELECT DISTINCT 1, mask FROM u;
INSERT INTO t SELECT 2, COUNT(*) FROM u GROUP BY mask;
INSERT INTO t SELECT 3, mask FROM u UNION SELECT 4, COUNT(DISTINCT mask) FROM u;
--> [1|9223372036854775808]
--> [1|9223372036854775809]
--> [2|1]
--> [2|2]
--> [3|9223372036854775808]
--> [3|9223372036854775809]
--> [4|2]

-- case: DISTINCT, GROUP BY, UNION and MAX heed a binary collation
CREATE TABLE u (name varchar(9) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin);
INSERT INTO u VALUES ('A'), ('a'), ('a');
CREATE TABLE t (how int, name varchar(9));
INSERT INTO t SELECT DISTINCT 1, name FROM u;
INSERT INTO t SELECT 2, COUNT(*) FROM u GROUP BY name;
INSERT INTO t SELECT 3, 'A' UNION SELECT 3, name FROM u;
INSERT INTO t SELECT 4, COUNT(DISTINCT name) FROM u;
INSERT INTO u VALUES ('B');
INSERT INTO t SELECT 5, MAX(name) FROM u;
--> [1|A]
--> [1|a]
--> [2|1]
--> [2|2]
--> [3|A]
--> [3|a]
--> [4|2]
--> [5|a]

-- case: a text beyond all numbers counts as the largest
SET sql_mode = '';
CREATE TABLE t (a int, b int);
INSERT INTO t VALUES (ABS('1e999'), -ABS('-1e999'));
--> [2147483647|-2147483648]

-- case: a decimal column cannot count rows
CREATE TABLE t (a float);
INSERT INTO t VALUES (0.25), (NULL);
ALTER TABLE t MODIFY a decimal(9, 2) AUTO_INCREMENT UNIQUE;
--> refused

-- case: a floating-point column counts rows in whole numbers
CREATE TABLE t (a double AUTO_INCREMENT PRIMARY KEY);
INSERT INTO t VALUES (1.25), (NULL), (3.75), (NULL);
--> [1.25]
--> [2]
--> [3.75]
--> [5]
