BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE devices (
	token_hash TEXT NOT NULL, 
	profile_id INTEGER NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (token_hash), 
	CONSTRAINT fk_devices_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('b6a06519cf815fedcc27c5a2f4b38e0f53bb23787cb1ffec09facc7ebc80710a',1);
INSERT INTO "devices" VALUES('165b858699085570886ce51f77f7fdeb8baec502ed512b99d05f8a81701709fc',2);
CREATE TABLE games (
	id TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	owner_id INTEGER, 
	level TEXT NOT NULL, 
	target INTEGER, 
	rules JSON NOT NULL, 
	sheet JSON NOT NULL, 
	day DATE, 
	code TEXT, 
	holder INTEGER, 
	original JSON, 
	rematch_id TEXT, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	waiting_since DOUBLE NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_owner_id FOREIGN KEY(owner_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('095c7964077bb20afcde','solo','over',84,1,'medium',50,'[]','[[0, 3, 10, 13], [7, 1, 18, 0], [13, 9, 4, 0], [18, 0, 8, 0], [3, 15, 2, 6], [3, 23, 0, 0]]',NULL,NULL,NULL,NULL,'2c55c4c3b9f56ce31c8c',1804680000.0,1804680000.25,1804680000.0);
INSERT INTO "games" VALUES('2c55c4c3b9f56ce31c8c','solo','playing',0,1,'medium',50,'[]','[]',NULL,NULL,NULL,NULL,NULL,1804680000.25,1804680000.25,1804680000.25);
INSERT INTO "games" VALUES('f86d0bb29b5cd352b63e','friends','playing',31,NULL,'easy',100,'[]','[[5, 6, 0, 15]]',NULL,'DFCWQR',NULL,NULL,NULL,1804680000.25,1804680001.25,1804680001.25);
INSERT INTO "games" VALUES('fdcd287c0c4d63aabf07','imported','over',0,1,'hard',NULL,'[]','[[5, 6, 0, 15]]',NULL,NULL,NULL,NULL,NULL,1804680001.25,1804680001.25,1804680001.25);
INSERT INTO "games" VALUES('e7aea7d4e72d73f87881','friends','lobby',0,NULL,'easy',50,'[]','[]',NULL,'P8DDXV',NULL,NULL,NULL,1804680001.5,1804680001.5,1804680001.5);
INSERT INTO "games" VALUES('a53c6da5865f136cd191','daily','playing',15,1,'hard',NULL,'[]','[[22, 0, 1, 3]]','2027-03-10',NULL,NULL,NULL,NULL,1804680001.75,1804680001.75,1804680001.75);
INSERT INTO "games" VALUES('a8e8a23f9e993cb8111a','solo','playing',43,1,'easy',100,'[]','[[16, 5, 1, 4], [3, 19, 0, 4], [3, 0, 10, 13]]',NULL,NULL,NULL,NULL,NULL,1804680002.0,1804680002.0,1804680002.0);
CREATE TABLE hand_results (
	game_id TEXT NOT NULL, 
	hand_number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	profile_id INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_hand_results PRIMARY KEY (game_id, hand_number, seat), 
	CONSTRAINT fk_hand_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_hand_results_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "hand_results" VALUES('095c7964077bb20afcde',1,0,1,0,1804680000.0);
INSERT INTO "hand_results" VALUES('095c7964077bb20afcde',2,0,1,7,1804680000.0);
INSERT INTO "hand_results" VALUES('095c7964077bb20afcde',3,0,1,13,1804680000.0);
INSERT INTO "hand_results" VALUES('095c7964077bb20afcde',4,0,1,18,1804680000.0);
INSERT INTO "hand_results" VALUES('095c7964077bb20afcde',5,0,1,3,1804680000.0);
INSERT INTO "hand_results" VALUES('095c7964077bb20afcde',6,0,1,3,1804680000.0);
INSERT INTO "hand_results" VALUES('f86d0bb29b5cd352b63e',1,0,1,5,1804680001.25);
INSERT INTO "hand_results" VALUES('f86d0bb29b5cd352b63e',1,1,2,6,1804680001.25);
INSERT INTO "hand_results" VALUES('a53c6da5865f136cd191',1,0,1,22,1804680001.75);
INSERT INTO "hand_results" VALUES('a8e8a23f9e993cb8111a',1,0,1,16,1804680002.0);
INSERT INTO "hand_results" VALUES('a8e8a23f9e993cb8111a',2,0,1,3,1804680002.0);
INSERT INTO "hand_results" VALUES('a8e8a23f9e993cb8111a',3,0,1,3,1804680002.0);
CREATE TABLE hands (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	passing TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	first_event INTEGER NOT NULL, 
	rewards JSON NOT NULL, 
	CONSTRAINT pk_hands PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES('095c7964077bb20afcde',1,'left','5C,6C,JC,QC,9D,4S,7S,8S,AS,5H,6H,8H,9H TC,KC,3D,5D,6D,7D,JD,KD,5S,6S,9S,JS,2H 3C,4C,7C,8C,9C,AC,TD,2S,TS,QS,7H,JH,AH 2C,2D,4D,8D,QD,AD,3S,KS,3H,4H,TH,QH,KH','1:KC,KD,JS 2:AC,QS,AH 3:AD,KS,KH 0:5C,6C,JC 3:2C 0:QC 1:JC 2:9C 0:9D 1:7D 2:TD 3:8D 2:2S 3:3S 0:4S 1:9S 1:3D 2:KD 3:QD 0:AD 0:7S 1:6S 2:TS 3:QS 3:2D 0:8S 1:5D 2:KC 1:5C 2:4C 3:AC 0:KS 3:4D 0:AS 1:6D 2:JH 1:2H 2:7H 3:4H 0:5H 2:3C 3:AH 0:6H 1:TC 1:5S 2:JS 3:QH 0:8H 2:7C 3:TH 0:9H 1:6C 2:8C 3:3H 0:KH 1:JD',1,'{"0": {"before": 0, "after": 45, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "Winning the hand", "value": 10}, {"label": "First hand of the day", "value": 25}], "unlocked": []}}');
INSERT INTO "hands" VALUES('095c7964077bb20afcde',2,'right','6C,7C,TC,QC,AC,2D,5D,9D,JD,5S,7S,TS,3H 3C,4C,3D,7D,QD,AD,2S,JS,2H,9H,JH,QH,KH 2C,8C,9C,KC,TD,KD,6S,8S,QS,KS,7H,TH,AH 5C,JC,4D,6D,8D,3S,4S,9S,AS,4H,5H,6H,8H','1:AD,QH,KH 2:QS,KS,AH 3:JC,9S,AS 0:6C,7C,TC 2:2C 3:5C 0:QC 1:4C 0:AC 1:3C 2:KC 3:TC 0:2D 1:3D 2:TD 3:8D 2:6S 3:4S 0:5S 1:2S 2:8C 3:7C 0:5D 1:QS 2:8S 3:3S 0:7S 1:KS 1:7D 2:KD 3:6D 0:9D 2:9C 3:6C 0:JD 1:AH 2:7H 3:6H 0:3H 1:2H 2:9S 3:8H 0:TS 1:JS 1:9H 2:TH 3:5H 0:QH 0:AD 1:QD 2:AS 3:4D 0:KH 1:JH 2:JC 3:4H',73,'{"0": {"before": 45, "after": 55, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('095c7964077bb20afcde',3,'across','2C,5C,6C,9C,3D,QD,AD,3S,QS,2H,6H,TH,KH 4C,7C,TC,JC,2D,5D,7D,9D,KD,JS,KS,7H,JH 3C,8C,QC,4D,6D,5S,6S,8S,9S,AS,8H,QH,AH KC,AC,8D,TD,JD,2S,4S,7S,TS,3H,4H,5H,9H','1:KD,KS,JH 2:AS,QH,AH 3:KC,AC,JD 0:2C,5C,6C 2:2C 3:KS 0:9C 1:7C 0:3D 1:2D 2:4D 3:KD 3:2S 0:3S 1:JS 2:9S 1:4C 2:3C 3:JH 0:QD 1:5D 2:6D 3:8D 0:AD 0:QS 1:AC 2:8S 3:TS 0:AS 1:KC 2:6S 3:7S 0:2H 1:7H 2:8H 3:5H 2:5C 3:TD 0:6H 1:JC 1:7D 2:QC 3:9H 0:TH 1:9D 2:8C 3:4H 0:QH 1:TC 2:6C 3:4S 0:KH 1:JD 2:5S 3:3H 0:AH',145,'{"0": {"before": 55, "after": 65, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('095c7964077bb20afcde',4,'keep','2C,4C,5C,JC,KC,2D,5D,JD,8S,AS,QH,KH,AH 6C,8C,6D,7D,9D,TD,6S,3H,5H,6H,7H,TH,JH 7C,9C,AC,3D,8D,QD,KD,4S,5S,7S,9S,JS,4H 3C,TC,QC,4D,AD,2S,3S,TS,QS,KS,2H,8H,9H','0:2C 1:6C 2:7C 3:3C 2:3D 3:4D 0:2D 1:TD 1:6D 2:8D 3:AD 0:5D 3:2S 0:8S 1:6S 2:7S 0:4C 1:8C 2:9C 3:QC 3:3S 0:AS 1:JH 2:JS 0:5C 1:TH 2:AC 3:TC 2:4S 3:TS 0:JC 1:9D 3:2H 0:QH 1:7H 2:4H 0:KC 1:7D 2:KD 3:QS 0:JD 1:6H 2:QD 3:KS 2:5S 3:9H 0:KH 1:5H 2:9S 3:8H 0:AH 1:3H',217,'{"0": {"before": 65, "after": 75, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('095c7964077bb20afcde',5,'left','7C,6D,AD,3S,5S,JS,KS,2H,3H,5H,6H,7H,QH 2C,8C,9C,TC,JC,KC,7D,6S,8S,9S,TS,9H,KH 3C,4C,6C,2D,3D,9D,2S,4S,QS,AS,4H,8H,AH 5C,QC,AC,4D,5D,8D,TD,JD,QD,KD,7S,TH,JH','1:JC,KC,KH 2:QS,AS,AH 3:AC,QD,KD 0:7C,6D,AD 1:2C 2:3C 3:5C 0:AC 0:QD 1:7D 2:9D 3:JD 0:KD 1:6D 2:3D 3:TD 0:3S 1:6S 2:4S 3:AS 3:4D 0:5S 1:AD 2:2D 1:7C 2:6C 3:QC 0:JS 3:5D 0:KS 1:TS 2:KH 3:7S 0:2H 1:8S 2:2S 1:8C 2:4C 3:QS 0:3H 1:9C 2:JC 3:AH 0:5H 2:4H 3:TH 0:6H 1:9H 3:8D 0:7H 1:TC 2:KC 3:JH 0:QH 1:9S 2:8H',284,'{"0": {"before": 75, "after": 85, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('095c7964077bb20afcde',6,'right','5C,6C,7C,TC,2D,3D,5D,5S,7S,2H,7H,QH,AH 2C,3C,9C,JC,AC,8D,TD,AD,8S,6H,8H,TH,JH KC,KD,4S,6S,9S,JS,KS,AS,3H,4H,5H,9H,KH 4C,8C,QC,4D,6D,7D,9D,JD,QD,2S,3S,TS,QS','1:AC,AD,JH 2:KS,AS,KH 3:QC,QD,QS 0:5C,6C,7C 1:2C 2:QC 3:8C 0:TC 2:4S 3:3S 0:5S 1:AS 1:3C 2:KC 3:7C 0:AC 0:2D 1:8D 2:QD 3:JD 2:6S 3:2S 0:7S 1:KS 1:8S 2:9S 3:TS 0:3D 3:4C 0:5D 1:9C 2:QS 1:TD 2:KD 3:9D 0:AD 0:2H 1:6H 2:5H 3:7D 1:8H 2:4H 3:6D 0:7H 1:TH 2:9H 3:6C 0:JH 0:QH 1:KH 2:3H 3:5C 1:JC 2:JS 3:4D 0:AH',356,'{"0": {"before": 85, "after": 95, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('2c55c4c3b9f56ce31c8c',1,'left','8C,9C,QC,AC,7D,8D,AD,6S,4H,5H,6H,7H,8H 4C,6C,JC,3D,5D,QD,2S,5S,9S,9H,TH,JH,KH 2C,5C,7C,KC,4D,TD,KD,7S,8S,TS,QS,KS,3H 3C,TC,2D,6D,9D,JD,3S,4S,JS,AS,2H,QH,AH','1:QD,JH,KH 2:KD,QS,KS 3:AS,QH,AH',1,'{}');
INSERT INTO "hands" VALUES('f86d0bb29b5cd352b63e',1,'left','3C,6C,7C,4D,5D,7D,9D,TD,JD,5S,TS,JS,3H 4C,JC,AC,3D,AD,2H,4H,6H,7H,8H,JH,KH,AH 2C,9C,QC,6D,8D,3S,4S,6S,9S,KS,AS,TH,QH 5C,8C,TC,KC,2D,QD,KD,2S,7S,8S,QS,5H,9H','2:6D,8D,4S 3:KC,8S,5H 0:3C,6C,7C 1:4C,JC,AC 2:2C 3:5C 0:KC 1:3C 0:4D 1:3D 2:AS 3:QD 3:8C 0:5D 1:6C 2:4C 3:4S 0:5S 1:7C 2:KS 2:3S 3:7S 0:8S 1:AD 0:7D 1:2H 2:AC 3:2D 0:9D 1:4H 2:6S 3:KD 3:8D 0:TD 1:6H 2:QH 0:JD 1:7H 2:QC 3:6D 0:TS 1:8H 2:9S 3:QS 3:2S 0:JS 1:JH 2:JC 0:3H 1:KH 2:TH 3:9H 1:AH 2:9C 3:TC 0:5H',1,'{"0": {"before": 95, "after": 105, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": [{"kind": "rank", "id": "sprout", "name": "Sprout"}]}, "1": {"before": 0, "after": 35, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "First hand of the day", "value": 25}], "unlocked": []}}');
INSERT INTO "hands" VALUES('f86d0bb29b5cd352b63e',2,'right','4C,5C,7C,8C,9C,4D,9D,QD,4S,8S,7H,8H,TH 3C,6C,TC,2D,7D,AD,7S,9S,JS,2H,4H,6H,JH KC,AC,3D,5D,6D,JD,2S,5S,TS,QS,AS,3H,9H 2C,JC,QC,8D,TD,KD,3S,6S,KS,5H,QH,KH,AH','2:6D,QS,3H 3:QC,KD,5H 1:3C,TC,2H',73,'{}');
INSERT INTO "hands" VALUES('fdcd287c0c4d63aabf07',1,'left','3C,6C,7C,4D,5D,7D,9D,TD,JD,5S,TS,JS,3H 4C,JC,AC,3D,AD,2H,4H,6H,7H,8H,JH,KH,AH 2C,9C,QC,6D,8D,3S,4S,6S,9S,KS,AS,TH,QH 5C,8C,TC,KC,2D,QD,KD,2S,7S,8S,QS,5H,9H','0:3C,6C,7C 1:4C,JC,AC 2:6D,8D,4S 3:KC,8S,5H 2:2C 3:5C 0:KC 1:3C 0:4D 1:3D 2:AS 3:QD 3:8C 0:5D 1:6C 2:4C 3:4S 0:5S 1:7C 2:KS 2:3S 3:7S 0:8S 1:AD 0:7D 1:2H 2:AC 3:2D 0:9D 1:4H 2:6S 3:KD 3:8D 0:TD 1:6H 2:QH 0:JD 1:7H 2:QC 3:6D 0:TS 1:8H 2:9S 3:QS 3:2S 0:JS 1:JH 2:JC 0:3H 1:KH 2:TH 3:9H 1:AH 2:9C 3:TC 0:5H',1,'{}');
INSERT INTO "hands" VALUES('a53c6da5865f136cd191',1,'left','2C,3C,5C,8C,5D,JD,AD,6S,7S,KS,3H,8H,JH 9C,JC,KC,AC,2D,4D,TD,2S,4S,8S,9S,AS,5H QC,3D,6D,7D,9D,3S,JS,2H,4H,6H,9H,TH,QH 4C,6C,7C,TC,8D,QD,KD,5S,TS,QS,7H,KH,AH','1:KC,AC,TD 2:QC,TH,QH 3:QS,KH,AH 0:2C,3C,5C 1:2C 2:AC 3:QC 0:8C 2:JS 3:TS 0:6S 1:AS 1:2S 2:3S 3:5S 0:7S 0:5D 1:4D 2:TD 3:KD 3:8D 0:JD 1:2D 2:9D 0:AD 1:5H 2:7D 3:QD 0:QS 1:9S 2:6H 3:TH 0:KS 1:8S 2:4H 3:7H 0:3H 1:9C 2:9H 3:QH 3:4C 0:8H 1:3C 2:KC 2:2H 3:TC 0:JH 1:JC 0:KH 1:4S 2:6D 3:7C 0:AH 1:5C 2:3D 3:6C',1,'{"0": {"before": 105, "after": 115, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('a53c6da5865f136cd191',2,'right','6C,7C,JC,KC,9D,QD,2S,4S,6S,7S,KS,9H,JH 2C,3C,5C,9C,QC,AC,7D,TD,5S,7H,8H,QH,AH 4C,4D,6D,8D,KD,AD,3S,8S,TS,JS,3H,6H,KH 8C,TC,2D,3D,5D,JD,9S,QS,AS,2H,4H,5H,TH','1:7D,TD,AH 2:4C,AD,KH 3:TC,QS,AS 0:6C,7C,JC 1:2C 2:TC 3:JC',73,'{}');
INSERT INTO "hands" VALUES('a8e8a23f9e993cb8111a',1,'left','KC,AC,3D,5D,JD,QD,2S,5S,9S,6H,TH,JH,AH 2C,3C,6C,JC,2D,KD,AD,7S,TS,2H,3H,4H,KH 4C,8C,9C,TC,QC,4D,7D,3S,4S,JS,AS,8H,9H 5C,7C,6D,8D,9D,TD,6S,8S,QS,KS,5H,7H,QH','1:2D,7S,3H 2:TC,8H,9H 3:5C,8S,QS 0:KC,AC,3D 1:2C 2:QC 3:TC 0:5C 2:2D 3:9D 0:5D 1:AD 1:AC 2:9C 3:7C 0:JD 1:3C 2:4C 3:KS 0:QD 2:3S 3:6S 0:2S 1:TS 1:3D 2:4D 3:8D 0:5S 3:6D 0:8S 1:KD 2:7D 1:6C 2:8C 3:QH 0:9S 2:3H 3:9H 0:6H 1:4H 3:5H 0:TH 1:2H 2:AS 0:QS 1:JC 2:JS 3:TD 0:JH 1:KH 2:7S 3:8H 1:KC 2:4S 3:7H 0:AH',1,'{"0": {"before": 115, "after": 125, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('a8e8a23f9e993cb8111a',2,'right','5C,5D,JD,QD,AD,2S,7S,KS,4H,6H,TH,KH,AH 6C,QC,KC,4D,6D,8D,TD,KD,TS,AS,2H,9H,QH 7C,9C,2D,7D,9D,6S,8S,JS,QS,3H,5H,7H,8H 2C,3C,4C,8C,TC,JC,AC,3D,3S,4S,5S,9S,JH','1:6C,6D,9H 2:9C,2D,5H 3:TC,JC,4S 0:5C,5D,JD 3:2C 0:6C 1:9C 2:7C 1:2D 2:7D 3:5D 0:6D 2:TC 3:AC 0:QD 1:KC 3:3C 0:AD 1:QC 2:JC 1:4D 2:9D 3:JD 0:2S 3:3D 0:7S 1:8D 2:QS 1:TS 2:8S 3:9S 0:KS 0:4H 1:2H 2:3H 3:JH 3:3S 0:6H 1:AS 2:4S 1:5H 2:8H 3:5C 0:9H 0:TH 1:QH 2:7H 3:8C 1:KD 2:6S 3:5S 0:KH 1:TD 2:JS 3:4C 0:AH',73,'{"0": {"before": 125, "after": 135, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('a8e8a23f9e993cb8111a',3,'across','2C,9C,JC,AC,3D,4D,8D,9D,9S,KS,8H,QH,KH 7C,TC,5D,JD,3S,4S,5S,6S,TS,JS,2H,3H,9H 4C,5C,6C,QC,KC,AD,7S,8S,QS,AS,4H,6H,JH 3C,8C,2D,6D,7D,TD,QD,KD,2S,5H,7H,TH,AH','1:TC,3S,2H 2:5C,QS,4H 3:2D,7D,QD 0:2C,9C,JC 2:2C 3:TC 0:5C 1:7C 3:8C 0:AC 1:QD 2:QC 0:3D 1:2D 2:AD 3:KD 2:4C 3:3C 0:4D 1:JD 2:6C 3:2H 0:8D 1:9H 2:6H 3:5H 0:4H 1:3H 2:KC 3:AH 0:9D 1:4S 2:8S 3:3S 0:9S 1:TS 1:5D 2:AS 3:6D 0:QS 3:TH 0:8H 1:JS 2:JH 2:7S 3:2S 0:KS 1:5S 0:QH 1:7D 2:JC 3:7H 0:KH 1:6S 2:9C 3:TD',145,'{"0": {"before": 135, "after": 145, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('a8e8a23f9e993cb8111a',4,'keep','QC,KC,9D,5S,8S,9S,JS,QS,AS,4H,8H,9H,QH 8C,7D,8D,JD,QD,KD,AD,2S,6S,2H,3H,6H,7H 2C,5C,6C,9C,TC,AC,4D,5D,TD,TS,KS,TH,KH 3C,4C,7C,JC,2D,3D,6D,3S,4S,7S,5H,JH,AH','2:2C 3:3C 0:QC 1:8C',217,'{}');
CREATE TABLE installation (
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES('e58036e1','3b3856c5621e29e5ff6780655f1a3c1aeec1201a7a1968cd076dbb6f072d5968');
CREATE TABLE profiles (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	edited BOOLEAN NOT NULL, 
	scene TEXT NOT NULL, 
	back TEXT NOT NULL, 
	settings JSON NOT NULL, 
	code_hash TEXT, 
	xp INTEGER NOT NULL, 
	hands INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	moons INTEGER NOT NULL, 
	clean_hands INTEGER NOT NULL, 
	queens_dodged INTEGER NOT NULL, 
	last_hand_day DATE, 
	matches JSON NOT NULL, 
	wins JSON NOT NULL, 
	best_score INTEGER, 
	best_level TEXT, 
	best_at DOUBLE
);
INSERT INTO "profiles" VALUES(1,'Zoë 🦊',1804680000.0,1,'mossy-stump','acorn','{}','364761731909c22d3184bd971b15a6721054579a762438e3edf8cbabc4bd8af4',145,11,93,0,1,7,'2027-03-10','{"medium": 1}','{"medium": 0}',65,'medium',1804680000.0);
INSERT INTO "profiles" VALUES(2,'Beatrix',1804680000.0,1,'mossy-stump','acorn','{}',NULL,35,1,6,0,0,1,'2027-03-10','{}','{}',NULL,NULL,NULL);
CREATE TABLE results (
	game_id TEXT NOT NULL, 
	profile_id INTEGER NOT NULL, 
	day DATE, 
	score INTEGER, 
	total INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (game_id, profile_id), 
	CONSTRAINT fk_results_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('095c7964077bb20afcde',1,NULL,65,44,3,0,1804680000.0);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	hand_number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	avoidable DOUBLE NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (game_id, hand_number, seat), 
	CONSTRAINT fk_reviews_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('f86d0bb29b5cd352b63e',1,0,9.48,'{"seat": 0, "choices": [{"at": null, "trick": null, "cards": ["3C", "6C", "7C"], "best": ["9D", "TD", "JD"], "loss": 2.17, "mistake": true, "headline": "The pass: giving the 3\u2663, 6\u2663 and 7\u2663 cost about 2 points.", "reason": "Pass the 9\u2666, 10\u2666 and J\u2666 instead. The 10\u2666 and J\u2666 could win tricks that you don''t want.", "options": [{"cards": ["9D", "TD", "JD"], "points": 5.43, "loss": 0.0}, {"cards": ["5D", "TD", "JD"], "points": 5.44, "loss": 0.01}, {"cards": ["7D", "TD", "JD"], "points": 5.51, "loss": 0.08}, {"cards": ["7C", "TD", "JD"], "points": 5.87, "loss": 0.44}, {"cards": ["6C", "7C", "JD"], "points": 6.04, "loss": 0.61}, {"cards": ["7C", "7D", "JD"], "points": 6.05, "loss": 0.62}, {"cards": ["7C", "5D", "JD"], "points": 6.14, "loss": 0.71}, {"cards": ["6C", "7C", "7D"], "points": 6.21, "loss": 0.78}, {"cards": ["3C", "6C", "7C"], "points": 7.6, "loss": 2.17}]}, {"at": 4, "trick": 2, "cards": ["4D"], "best": ["7D"], "loss": 0.76, "mistake": false, "headline": "Trick 2: the 4\u2666 was too close to the best to call.", "reason": "The 4\u2666 is low: it loses to 5 of the 7 diamonds still out.", "options": [{"cards": ["7D"], "points": 4.75, "loss": 0.0}, {"cards": ["5S"], "points": 4.86, "loss": 0.1}, {"cards": ["8S"], "points": 5.02, "loss": 0.26}, {"cards": ["JD"], "points": 5.14, "loss": 0.38}, {"cards": ["TD"], "points": 5.14, "loss": 0.38}, {"cards": ["9D"], "points": 5.14, "loss": 0.38}, {"cards": ["JS"], "points": 5.32, "loss": 0.57}, {"cards": ["TS"], "points": 5.32, "loss": 0.57}, {"cards": ["5D"], "points": 5.52, "loss": 0.76}, {"cards": ["4D"], "points": 5.52, "loss": 0.76}]}, {"at": 9, "trick": 3, "cards": ["5D"], "best": ["JS"], "loss": 1.13, "mistake": true, "headline": "Trick 3: the 5\u2666 cost about 1 point.", "reason": "You can''t follow suit, so shed the J\u2660: it beats 6 of the 8 spades still out.", "options": [{"cards": ["JS"], "points": 3.88, "loss": 0.0}, {"cards": ["TS"], "points": 3.88, "loss": 0.0}, {"cards": ["5S"], "points": 4.18, "loss": 0.3}, {"cards": ["8S"], "points": 4.23, "loss": 0.35}, {"cards": ["7D"], "points": 4.41, "loss": 0.53}, {"cards": ["JD"], "points": 4.55, "loss": 0.68}, {"cards": ["TD"], "points": 4.55, "loss": 0.68}, {"cards": ["9D"], "points": 4.55, "loss": 0.68}, {"cards": ["5H"], "points": 4.7, "loss": 0.83}, {"cards": ["3H"], "points": 4.86, "loss": 0.98}, {"cards": ["5D"], "points": 5.01, "loss": 1.13}]}, {"at": 13, "trick": 4, "cards": ["5S"], "best": ["JS"], "loss": 0.04, "mistake": false, "headline": "Trick 4: the 5\u2660 was too close to the best to call.", "reason": "The 5\u2660 is low: it loses to 5 of the 7 spades still out.", "options": [{"cards": ["JS"], "points": 4.74, "loss": 0.0}, {"cards": ["TS"], "points": 4.74, "loss": 0.0}, {"cards": ["5S"], "points": 4.78, "loss": 0.04}, {"cards": ["8S"], "points": 4.98, "loss": 0.24}]}, {"at": 18, "trick": 5, "cards": ["8S"], "best": ["JS"], "loss": 0.37, "mistake": false, "headline": "Trick 5: the 8\u2660 was too close to the best to call.", "reason": "Expect about 5.5 points this hand after the 8\u2660, and 5.1 after the J\u2660.", "options": [{"cards": ["JS"], "points": 5.11, "loss": 0.0}, {"cards": ["TS"], "points": 5.11, "loss": 0.0}, {"cards": ["8S"], "points": 5.47, "loss": 0.37}]}, {"at": 20, "trick": 6, "cards": ["7D"], "best": ["JS"], "loss": 1.59, "mistake": true, "headline": "Trick 6: the 7\u2666 cost about 2 points.", "reason": "The Q\u2660 is still out, and the J\u2660 hunts her with no risk of catching her.", "options": [{"cards": ["JS"], "points": 5.69, "loss": 0.0}, {"cards": ["TS"], "points": 5.69, "loss": 0.0}, {"cards": ["7D"], "points": 7.28, "loss": 1.59}, {"cards": ["JD"], "points": 7.34, "loss": 1.65}, {"cards": ["TD"], "points": 7.34, "loss": 1.65}, {"cards": ["9D"], "points": 7.34, "loss": 1.65}]}, {"at": 24, "trick": 7, "cards": ["9D"], "best": ["5H"], "loss": 1.79, "mistake": true, "headline": "Trick 7: the 9\u2666 cost about 2 points.", "reason": "Beatrix is out of diamonds, and may throw points on the 9\u2666. The 5\u2665 is low: it loses to 9 of the 10 hearts still out.", "options": [{"cards": ["5H"], "points": 5.31, "loss": 0.0}, {"cards": ["JS"], "points": 5.41, "loss": 0.1}, {"cards": ["TS"], "points": 5.41, "loss": 0.1}, {"cards": ["3H"], "points": 5.88, "loss": 0.57}, {"cards": ["JD"], "points": 7.1, "loss": 1.79}, {"cards": ["TD"], "points": 7.1, "loss": 1.79}, {"cards": ["9D"], "points": 7.1, "loss": 1.79}]}, {"at": 29, "trick": 8, "cards": ["TD"], "best": ["TD"], "loss": 0.0, "mistake": false, "headline": "Trick 8: the 10\u2666 was best.", "reason": "The 10\u2666 and J\u2666 play alike: nobody else has a card between them.", "options": [{"cards": ["JD"], "points": 8.58, "loss": 0.0}, {"cards": ["TD"], "points": 8.58, "loss": 0.0}]}, {"at": 32, "trick": 9, "cards": ["JD"], "best": ["5H"], "loss": 2.8, "mistake": true, "headline": "Trick 9: the J\u2666 cost about 3 points.", "reason": "Beatrix is out of diamonds, and may throw points on the J\u2666. Every heart still out beats the 5\u2665, so someone else takes this trick.", "options": [{"cards": ["5H"], "points": 5.03, "loss": 0.0}, {"cards": ["3H"], "points": 5.03, "loss": 0.0}, {"cards": ["JS"], "points": 5.42, "loss": 0.39}, {"cards": ["TS"], "points": 5.42, "loss": 0.39}, {"cards": ["JD"], "points": 7.83, "loss": 2.8}]}, {"at": 36, "trick": 10, "cards": ["TS"], "best": ["5H"], "loss": 0.95, "mistake": false, "headline": "Trick 10: the 10\u2660 was within a point of the best.", "reason": "The Q\u2660 is still out, and the 10\u2660 hunts her with no risk of catching her.", "options": [{"cards": ["5H"], "points": 4.44, "loss": 0.0}, {"cards": ["3H"], "points": 4.44, "loss": 0.0}, {"cards": ["JS"], "points": 5.4, "loss": 0.95}, {"cards": ["TS"], "points": 5.4, "loss": 0.95}]}, {"at": 44, "trick": 12, "cards": ["3H"], "best": ["3H"], "loss": 0.0, "mistake": false, "headline": "Trick 12: the 3\u2665 was best.", "reason": "The 3\u2665 and 5\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["5H"], "points": 5.0, "loss": 0.0}, {"cards": ["3H"], "points": 5.0, "loss": 0.0}]}], "lessons": [8, 0, 6], "avoidable": 9.48, "expected": 5.43, "score": 5}');
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	profile_id INTEGER, 
	name TEXT NOT NULL, 
	stand_in BOOLEAN NOT NULL, 
	abandoned BOOLEAN NOT NULL, 
	finishing INTEGER, 
	present_until DOUBLE NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('095c7964077bb20afcde',0,1,'Zoë 🦊',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('2c55c4c3b9f56ce31c8c',0,1,'Zoë 🦊',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('f86d0bb29b5cd352b63e',0,1,'Zoë 🦊',0,0,NULL,1804680025.25);
INSERT INTO "seats" VALUES('f86d0bb29b5cd352b63e',1,2,'Beatrix',1,1,NULL,1804680025.25);
INSERT INTO "seats" VALUES('fdcd287c0c4d63aabf07',0,NULL,'Zoë 🦊',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('fdcd287c0c4d63aabf07',1,NULL,'Beatrix',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('fdcd287c0c4d63aabf07',2,NULL,'Olwen',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('fdcd287c0c4d63aabf07',3,NULL,'Pip',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('e7aea7d4e72d73f87881',0,1,'Zoë 🦊',0,0,NULL,1804680026.5);
INSERT INTO "seats" VALUES('a53c6da5865f136cd191',0,1,'Zoë 🦊',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('a8e8a23f9e993cb8111a',0,1,'Zoë 🦊',0,0,NULL,0.0);
CREATE TABLE shares (
	game_id TEXT NOT NULL, 
	hand_number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	profile_id INTEGER NOT NULL, 
	token TEXT NOT NULL, 
	CONSTRAINT pk_shares PRIMARY KEY (game_id, hand_number, seat), 
	CONSTRAINT fk_shares_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_shares_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "shares" VALUES('f86d0bb29b5cd352b63e',1,0,1,'b92d6221556a9ce281ba');
INSERT INTO "shares" VALUES('fdcd287c0c4d63aabf07',1,0,1,'7f9c17c4ad7c9575c14f');
CREATE TABLE tallies (
	board TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (board, score)
);
INSERT INTO "tallies" VALUES('best',65,1);
CREATE INDEX ix_profiles_best_score_best_at ON profiles (best_score, best_at);
CREATE UNIQUE INDEX ix_profiles_code_hash ON profiles (code_hash);
CREATE INDEX ix_devices_profile_id ON devices (profile_id);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE UNIQUE INDEX ix_games_owner_id_day ON games (owner_id, day);
CREATE INDEX ix_games_status ON games (status);
CREATE INDEX ix_hand_results_profile_id_finished_at ON hand_results (profile_id, finished_at);
CREATE INDEX ix_results_day_score_finished_at ON results (day, score, finished_at);
CREATE INDEX ix_results_profile_id_day ON results (profile_id, day);
CREATE INDEX ix_results_profile_id_finished_at ON results (profile_id, finished_at);
CREATE INDEX ix_seats_profile_id ON seats (profile_id);
CREATE INDEX ix_shares_profile_id ON shares (profile_id);
CREATE UNIQUE INDEX ix_shares_token ON shares (token);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('profiles',2);
COMMIT;
