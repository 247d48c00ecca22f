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
INSERT INTO "devices" VALUES('69d1e95c5ccf78581267a0a3866022c1bffd9904b5388b62125c66ef9283b876',1);
INSERT INTO "devices" VALUES('06cbab4d7d4b4678f8c27ccf08675df3edb13879f6ee4dcbd850212fdd8943b5',2);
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
INSERT INTO "games" VALUES('b81d253c5fb84e819ea2','daily','over',42,1,'hard',NULL,'[]','[[18, 0, 8, 0], [18, 4, 2, 2], [20, 4, 1, 1]]','2027-03-10',NULL,NULL,NULL,NULL,1804680000.0,1804680000.0,1804680000.0);
INSERT INTO "games" VALUES('e25f1a0c610f7577a715','solo','playing',15,1,'hard',50,'["jack_of_diamonds"]','[[0, 0, -8, 24]]',NULL,NULL,NULL,NULL,NULL,1804680000.0,1804680000.0,1804680000.0);
INSERT INTO "games" VALUES('99b3a8f7956cb8f12845','shared','playing',1,1,'medium',50,'[]','[]',NULL,NULL,0,NULL,NULL,1804680000.0,1804680000.0,1804680000.0);
INSERT INTO "games" VALUES('bc52c51d54341735e633','friends','playing',3,NULL,'easy',50,'[]','[]',NULL,'S5D22Z',NULL,NULL,NULL,1804680000.0,1804680000.0,1804680000.0);
INSERT INTO "games" VALUES('44db0e54d1076b5ce44c','replay','playing',0,1,'hard',NULL,'["jack_of_diamonds"]','[]',NULL,NULL,NULL,'[0, 0, -8, 24]',NULL,1804680000.0,1804680000.0,1804680000.0);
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
INSERT INTO "hand_results" VALUES('b81d253c5fb84e819ea2',1,0,1,18,1804680000.0);
INSERT INTO "hand_results" VALUES('b81d253c5fb84e819ea2',2,0,1,18,1804680000.0);
INSERT INTO "hand_results" VALUES('b81d253c5fb84e819ea2',3,0,1,20,1804680000.0);
INSERT INTO "hand_results" VALUES('e25f1a0c610f7577a715',1,0,1,0,1804680000.0);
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
INSERT INTO "hands" VALUES('b81d253c5fb84e819ea2',1,'left','5C,TC,AC,2D,5D,6D,7D,TD,JD,KD,4S,7S,QH 6C,7C,QC,9D,2S,8S,9S,TS,3H,4H,7H,TH,JH 4C,9C,QD,AD,5S,6S,QS,KS,AS,2H,8H,9H,AH 2C,3C,8C,JC,KC,3D,4D,8D,3S,JS,5H,6H,KH','1:7C,QC,9D 2:QD,AD,AH 3:5H,6H,KH 0:5C,TC,AC 3:2C 0:2D 1:AC 2:QC 1:8S 2:AS 3:JS 0:4S 2:9D 3:AD 0:5D 1:TC 3:3S 0:7S 1:TS 2:KS 2:4C 3:3C 0:6D 1:6C 1:2S 2:6S 3:AH 0:7D 2:7C 3:8C 0:TD 1:5C 3:3D 0:JD 1:JH 2:QS 0:KD 1:9S 2:9H 3:QD 0:5H 1:4H 2:2H 3:KC 0:6H 1:3H 2:8H 3:JC 2:9C 3:8D 0:QH 1:TH 2:5S 3:4D 0:KH 1:7H',1,'{"0": {"before": 0, "after": 35, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "First hand of the day", "value": 25}], "unlocked": []}}');
INSERT INTO "hands" VALUES('b81d253c5fb84e819ea2',2,'right','6C,QC,KC,4D,7D,9D,TD,QD,QS,4H,5H,7H,9H 8C,JC,6D,KD,3S,5S,7S,TS,3H,6H,8H,QH,AH 2C,3C,4C,7C,9C,AC,3D,5D,8D,AD,JS,AS,JH 5C,TC,2D,JD,2S,4S,6S,8S,9S,KS,2H,TH,KH','1:8C,JC,KD 2:AD,AS,JH 3:TC,JD,KH 0:6C,QC,KC 2:2C 3:KC 0:8C 1:AD 3:4S 0:QS 1:TS 2:JS 0:JC 1:6D 2:AC 3:QC 2:3D 3:2D 0:4D 1:AH 0:7D 1:JH 2:JD 3:TH 2:3C 3:6C 0:9D 1:QH 3:2S 0:TD 1:AS 2:KH 1:3S 2:TC 3:KS 0:QD 3:2H 0:4H 1:3H 2:9C 0:KD 1:8H 2:8D 3:5C 0:5H 1:6H 2:5D 3:9S 1:5S 2:7C 3:8S 0:7H 3:6S 0:9H 1:7S 2:4C',73,'{"0": {"before": 35, "after": 45, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('b81d253c5fb84e819ea2',3,'across','AC,2D,8D,9D,TD,JD,2S,6S,AS,7H,8H,TH,AH 4C,JC,4D,5D,6D,7D,QD,AD,9S,TS,6H,9H,JH 2C,3C,5C,TC,QC,KC,3D,KD,5S,JS,QS,KS,5H 6C,7C,8C,9C,3S,4S,7S,8S,2H,3H,4H,QH,KH','1:JC,9H,JH 2:KD,QS,KS 3:9C,QH,KH 0:AC,2D,8D 2:2C 3:JC 0:9D 1:9C 3:3S 0:2S 1:TS 2:JS 2:5S 3:8S 0:6S 1:9S 1:4D 2:8D 3:JH 0:TD 0:JD 1:7D 2:3D 3:9H 0:KD 1:QD 2:2D 3:4H 0:QS 1:QH 2:TC 3:7S 0:KS 1:6H 2:QC 3:4S 0:AS 1:AD 2:KC 3:6C 0:7H 1:KH 2:5H 3:3H 1:4C 2:AC 3:8C 0:8H 2:3C 3:7C 0:TH 1:6D 3:2H 0:AH 1:5D 2:5C',145,'{"0": {"before": 45, "after": 55, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('e25f1a0c610f7577a715',1,'left','3C,TC,2D,6D,8D,JD,3S,5S,9S,TS,6H,8H,KH 2C,9C,KC,TD,2S,7S,JS,4H,7H,9H,TH,QH,AH 4C,6C,8C,5D,9D,KD,AD,6S,8S,QS,2H,3H,5H 5C,7C,JC,QC,AC,3D,4D,7D,QD,4S,KS,AS,JH','1:9C,KC,TD 2:5D,9D,QS 3:KS,AS,JH 0:3C,TC,2D 1:2C 2:KC 3:AC 0:6D 3:5C 0:8D 1:TC 2:9C 1:JS 2:8S 3:4S 0:3S 1:7S 2:6S 3:QS 0:5S 3:3D 0:JD 1:2D 2:AD 2:TD 3:9D 0:9S 1:AH 2:4C 3:QC 0:TS 1:3C 3:4D 0:KS 1:QH 2:KD 2:6C 3:7C 0:AS 1:TH 3:JC 0:6H 1:9H 2:8C 3:5D 0:8H 1:7H 2:5H 3:7D 0:JH 1:4H 2:3H 3:QD 0:KH 1:2S 2:2H',1,'{"0": {"before": 55, "after": 65, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('e25f1a0c610f7577a715',2,'right','7C,8C,TC,2D,3D,6D,KD,AD,TS,QS,4H,6H,7H 2C,5C,9C,KC,AC,5D,7D,8D,9D,7S,2H,9H,TH 4C,4D,JD,QD,2S,3S,6S,9S,KS,5H,8H,JH,AH 3C,6C,JC,QC,TD,4S,5S,8S,JS,AS,3H,QH,KH','1:AC,9H,TH 2:4C,JH,AH 3:TD,QH,KH 0:7C,8C,TC 1:2C 2:QD 3:QC',73,'{}');
INSERT INTO "hands" VALUES('99b3a8f7956cb8f12845',1,'left','5C,6C,AC,2D,4D,8D,JD,QD,5S,8H,TH,JH,AH 4C,8C,3D,6D,7D,TD,2S,3S,7S,JS,9H,QH,KH 7C,9C,QC,KC,5D,9D,AD,6S,QS,2H,4H,6H,7H 2C,3C,TC,JC,KD,4S,8S,9S,TS,KS,AS,3H,5H','2:KC,AD,QS 3:KD,KS,AS',1,'{}');
INSERT INTO "hands" VALUES('bc52c51d54341735e633',1,'left','3C,7C,AC,2D,9D,KD,AD,2S,8S,9S,7H,TH,AH 4C,5C,8C,TC,3D,5D,4S,JS,QS,2H,3H,JH,QH 2C,4D,7D,8D,TD,3S,5S,6S,7S,AS,4H,5H,6H 6C,9C,JC,QC,KC,6D,JD,QD,TS,KS,8H,9H,KH','2:7D,6S,5H 3:KC,KS,9H 0:3C,7C,AC',1,'{}');
INSERT INTO "hands" VALUES('44db0e54d1076b5ce44c',1,'left','3C,TC,2D,6D,8D,JD,3S,5S,9S,TS,6H,8H,KH 2C,9C,KC,TD,2S,7S,JS,4H,7H,9H,TH,QH,AH 4C,6C,8C,5D,9D,KD,AD,6S,8S,QS,2H,3H,5H 5C,7C,JC,QC,AC,3D,4D,7D,QD,4S,KS,AS,JH','0:3C,TC,2D 1:9C,KC,TD 2:5D,9D,QS 3:KS,AS,JH 1:2C 2:KC 3:AC 0:6D 3:5C 0:8D 1:TC 2:9C 1:JS 2:8S 3:4S 0:3S 1:7S 2:6S 3:QS 0:5S 3:3D 0:JD 1:2D 2:AD 2:TD 3:9D',1,'{}');
CREATE TABLE installation (
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES('ddc6d48c','1039307c5cb16634b90cee3a6a7f412455a3cad7a77d5dcd7c9ef2e9577e5e5d');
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
INSERT INTO "profiles" VALUES(1,'Zoë 🦊',1804680000.0,1,'mossy-stump','acorn','{"tap": "twice"}','1b40eac982254dc653ad0c94a1dde7fbe3f0d246984f10d4ae25186931d3dc99',65,4,56,0,1,1,'2027-03-10','{}','{}',NULL,NULL,NULL);
INSERT INTO "profiles" VALUES(2,'Guest 1',1804680000.0,0,'mossy-stump','acorn','{}',NULL,0,0,0,0,0,0,NULL,'{}','{}',NULL,NULL,NULL);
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
INSERT INTO "results" VALUES('b81d253c5fb84e819ea2',1,'2027-03-10',22,56,4,0,1804680000.0);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	hand_number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	avoidable DOUBLE NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (game_id, hand_number, seat), 
	CONSTRAINT fk_reviews_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('e25f1a0c610f7577a715',1,0,4.46,'{"seat": 0, "choices": [{"at": null, "trick": null, "cards": ["3C", "TC", "2D"], "best": ["6H", "8H", "KH"], "loss": 4.46, "mistake": true, "headline": "The pass: giving the 3\u2663, 10\u2663 and 2\u2666 cost about 4 points.", "reason": "Pass the 6\u2665, 8\u2665 and K\u2665 instead. High hearts win tricks full of points, so let the K\u2665 go.", "options": [{"cards": ["6H", "8H", "KH"], "points": 3.31, "loss": 0.0}, {"cards": ["TC", "8H", "KH"], "points": 3.69, "loss": 0.38}, {"cards": ["8D", "8H", "KH"], "points": 4.79, "loss": 1.48}, {"cards": ["TC", "8D", "KH"], "points": 4.81, "loss": 1.5}, {"cards": ["6D", "8H", "KH"], "points": 4.87, "loss": 1.56}, {"cards": ["3C", "8H", "KH"], "points": 4.9, "loss": 1.59}, {"cards": ["TS", "8H", "KH"], "points": 5.16, "loss": 1.85}, {"cards": ["6D", "8D", "KH"], "points": 5.93, "loss": 2.62}, {"cards": ["3C", "TC", "2D"], "points": 7.77, "loss": 4.46}]}, {"at": 3, "trick": 1, "cards": ["6D"], "best": ["AS"], "loss": 0.36, "mistake": false, "headline": "Trick 1: the 6\u2666 was too close to the best to call.", "reason": "Expect about 5.8 points this hand after the 6\u2666, and 5.4 after the A\u2660.", "options": [{"cards": ["AS"], "points": 5.4, "loss": 0.0}, {"cards": ["KS"], "points": 5.4, "loss": 0.0}, {"cards": ["8D"], "points": 5.75, "loss": 0.35}, {"cards": ["6D"], "points": 5.76, "loss": 0.36}, {"cards": ["3S"], "points": 6.1, "loss": 0.7}, {"cards": ["TS"], "points": 6.18, "loss": 0.78}, {"cards": ["9S"], "points": 6.18, "loss": 0.78}, {"cards": ["5S"], "points": 6.31, "loss": 0.91}, {"cards": ["JD"], "points": 7.17, "loss": 1.77}]}, {"at": 5, "trick": 2, "cards": ["8D"], "best": ["KH"], "loss": 0.43, "mistake": false, "headline": "Trick 2: the 8\u2666 was too close to the best to call.", "reason": "Expect about 5.2 points this hand after the 8\u2666, and 4.8 after the K\u2665.", "options": [{"cards": ["KH"], "points": 4.78, "loss": 0.0}, {"cards": ["JH"], "points": 4.84, "loss": 0.06}, {"cards": ["AS"], "points": 5.08, "loss": 0.3}, {"cards": ["KS"], "points": 5.08, "loss": 0.3}, {"cards": ["8D"], "points": 5.22, "loss": 0.43}, {"cards": ["TS"], "points": 5.71, "loss": 0.92}, {"cards": ["9S"], "points": 5.71, "loss": 0.92}, {"cards": ["5S"], "points": 5.77, "loss": 0.99}, {"cards": ["8H"], "points": 6.03, "loss": 1.25}, {"cards": ["3S"], "points": 6.55, "loss": 1.76}, {"cards": ["6H"], "points": 6.69, "loss": 1.9}, {"cards": ["JD"], "points": 6.87, "loss": 2.09}]}, {"at": 11, "trick": 3, "cards": ["3S"], "best": ["TS"], "loss": 0.23, "mistake": false, "headline": "Trick 3: the 3\u2660 was too close to the best to call.", "reason": "The 3\u2660 stays under the J\u2660, so this trick can''t be yours.", "options": [{"cards": ["TS"], "points": 5.56, "loss": 0.0}, {"cards": ["9S"], "points": 5.56, "loss": 0.0}, {"cards": ["5S"], "points": 5.78, "loss": 0.23}, {"cards": ["3S"], "points": 5.78, "loss": 0.23}, {"cards": ["AS"], "points": 5.91, "loss": 0.35}, {"cards": ["KS"], "points": 5.91, "loss": 0.35}]}, {"at": 15, "trick": 4, "cards": ["5S"], "best": ["5S"], "loss": 0.0, "mistake": false, "headline": "Trick 4: the 5\u2660 was best.", "reason": "The 5\u2660 stays under the Q\u2660, so someone else takes the Q\u2660.", "options": [{"cards": ["TS"], "points": 6.72, "loss": 0.0}, {"cards": ["9S"], "points": 6.72, "loss": 0.0}, {"cards": ["5S"], "points": 6.72, "loss": 0.0}, {"cards": ["AS"], "points": 19.31, "loss": 12.59}, {"cards": ["KS"], "points": 19.31, "loss": 12.59}]}, {"at": 22, "trick": 6, "cards": ["9S"], "best": ["KH"], "loss": 0.53, "mistake": false, "headline": "Trick 6: the 9\u2660 was within a point of the best.", "reason": "You can''t follow suit, so shed the 9\u2660: it beats every spade still out.", "options": [{"cards": ["KH"], "points": 7.12, "loss": 0.0}, {"cards": ["JH"], "points": 7.21, "loss": 0.09}, {"cards": ["AS"], "points": 7.65, "loss": 0.53}, {"cards": ["KS"], "points": 7.65, "loss": 0.53}, {"cards": ["TS"], "points": 7.65, "loss": 0.53}, {"cards": ["9S"], "points": 7.65, "loss": 0.53}, {"cards": ["8H"], "points": 8.04, "loss": 0.93}, {"cards": ["6H"], "points": 8.84, "loss": 1.72}]}, {"at": 26, "trick": 7, "cards": ["TS"], "best": ["KH"], "loss": 0.83, "mistake": false, "headline": "Trick 7: the 10\u2660 was within a point of the best.", "reason": "You can''t follow suit, so shed the 10\u2660: it beats every spade still out.", "options": [{"cards": ["KH"], "points": 6.98, "loss": 0.0}, {"cards": ["JH"], "points": 7.08, "loss": 0.11}, {"cards": ["AS"], "points": 7.8, "loss": 0.83}, {"cards": ["KS"], "points": 7.8, "loss": 0.83}, {"cards": ["TS"], "points": 7.8, "loss": 0.83}, {"cards": ["8H"], "points": 8.51, "loss": 1.53}, {"cards": ["6H"], "points": 9.66, "loss": 2.69}]}, {"at": 29, "trick": 8, "cards": ["KS"], "best": ["KH"], "loss": 0.31, "mistake": false, "headline": "Trick 8: the K\u2660 was within a point of the best.", "reason": "You can''t follow suit, so shed the K\u2660: it beats every spade still out.", "options": [{"cards": ["KH"], "points": 6.98, "loss": 0.0}, {"cards": ["JH"], "points": 7.08, "loss": 0.09}, {"cards": ["AS"], "points": 7.3, "loss": 0.31}, {"cards": ["KS"], "points": 7.3, "loss": 0.31}, {"cards": ["8H"], "points": 8.21, "loss": 1.22}, {"cards": ["6H"], "points": 8.91, "loss": 1.92}]}, {"at": 34, "trick": 9, "cards": ["AS"], "best": ["AS"], "loss": 0.0, "mistake": false, "headline": "Trick 9: the A\u2660 was best.", "reason": "You can''t follow suit, so shed the A\u2660: it beats every spade still out.", "options": [{"cards": ["AS"], "points": 5.88, "loss": 0.0}, {"cards": ["KH"], "points": 6.75, "loss": 0.88}, {"cards": ["JH"], "points": 6.75, "loss": 0.88}, {"cards": ["8H"], "points": 8.25, "loss": 2.38}, {"cards": ["6H"], "points": 8.87, "loss": 3.0}]}, {"at": 37, "trick": 10, "cards": ["6H"], "best": ["KH"], "loss": 0.9, "mistake": false, "headline": "Trick 10: the 6\u2665 was within a point of the best.", "reason": "You can''t follow suit, so shed the 6\u2665: it beats 4 of the 6 hearts still out.", "options": [{"cards": ["KH"], "points": 5.39, "loss": 0.0}, {"cards": ["JH"], "points": 5.39, "loss": 0.0}, {"cards": ["8H"], "points": 5.64, "loss": 0.26}, {"cards": ["6H"], "points": 6.28, "loss": 0.9}]}, {"at": 41, "trick": 11, "cards": ["8H"], "best": ["8H"], "loss": 0.0, "mistake": false, "headline": "Trick 11: the 8\u2665 was best.", "reason": "The 8\u2665, J\u2665 and K\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["KH"], "points": 6.35, "loss": 0.0}, {"cards": ["JH"], "points": 6.35, "loss": 0.0}, {"cards": ["8H"], "points": 6.35, "loss": 0.0}]}, {"at": 45, "trick": 12, "cards": ["JH"], "best": ["JH"], "loss": 0.0, "mistake": false, "headline": "Trick 12: the J\u2665 was best.", "reason": "The J\u2665 and K\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["KH"], "points": 2.5, "loss": 0.0}, {"cards": ["JH"], "points": 2.5, "loss": 0.0}]}], "lessons": [0], "avoidable": 4.46, "expected": 3.31, "score": 0}');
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
INSERT INTO "seats" VALUES('b81d253c5fb84e819ea2',0,1,'Zoë 🦊',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('e25f1a0c610f7577a715',0,1,'Zoë 🦊',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('99b3a8f7956cb8f12845',0,1,'Ada',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('99b3a8f7956cb8f12845',1,1,'Bea',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('bc52c51d54341735e633',0,1,'Host',0,0,NULL,1804680025.0);
INSERT INTO "seats" VALUES('bc52c51d54341735e633',1,2,'Guest 1',0,0,NULL,1804680025.0);
INSERT INTO "seats" VALUES('44db0e54d1076b5ce44c',0,1,'Zoë 🦊',0,0,NULL,0.0);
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
INSERT INTO "shares" VALUES('e25f1a0c610f7577a715',1,0,1,'3062b11b85f82e07c885');
CREATE TABLE tallies (
	board TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (board, score)
);
INSERT INTO "tallies" VALUES('2027-03-10',22,1);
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
