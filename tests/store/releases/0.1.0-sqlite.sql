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
INSERT INTO "devices" VALUES('3de49a4a66ebc697610d9792b93bf15207080fab812fb3692dfca99e72bfb272',1);
INSERT INTO "devices" VALUES('ecf2736e1ccc88c965aaeade5ff67dd1c16d58a894ed053ba57b498233a0e14e',2);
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
INSERT INTO "games" VALUES('51674e1493d3859c08f5','daily','over',42,1,'hard',NULL,'[]','[[17, 6, 3, 0], [24, 1, 1, 0], [21, 0, 5, 0]]','2027-03-10',NULL,NULL,NULL,NULL,1804680000.0,1804680000.0,1804680000.0);
INSERT INTO "games" VALUES('bcc94e9c0faac94cbbd4','solo','playing',15,1,'hard',50,'["jack_of_diamonds"]','[[15, 0, 5, -4]]',NULL,NULL,NULL,NULL,NULL,1804680000.0,1804680000.0,1804680000.0);
INSERT INTO "games" VALUES('031105d8388ba39ca3ee','shared','playing',1,1,'medium',50,'[]','[]',NULL,NULL,0,NULL,NULL,1804680000.0,1804680000.0,1804680000.0);
INSERT INTO "games" VALUES('e4ad817979bada9b9c02','friends','playing',3,NULL,'easy',50,'[]','[]',NULL,'D9HMX8',NULL,NULL,NULL,1804680000.0,1804680000.0,1804680000.0);
INSERT INTO "games" VALUES('d0fb818afce752497bd5','replay','playing',0,1,'hard',NULL,'["jack_of_diamonds"]','[]',NULL,NULL,NULL,'[15, 0, 5, -4]',NULL,1804680000.0,1804680000.0,1804680000.0);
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
INSERT INTO "hand_results" VALUES('51674e1493d3859c08f5',1,0,1,17,1804680000.0);
INSERT INTO "hand_results" VALUES('51674e1493d3859c08f5',2,0,1,24,1804680000.0);
INSERT INTO "hand_results" VALUES('51674e1493d3859c08f5',3,0,1,21,1804680000.0);
INSERT INTO "hand_results" VALUES('bcc94e9c0faac94cbbd4',1,0,1,15,1804680000.0);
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
INSERT INTO "hands" VALUES('51674e1493d3859c08f5',1,'left','2C,TC,2D,5D,7D,JD,5S,6S,9S,2H,4H,9H,KH 5C,6C,7C,8C,3D,8D,TD,QD,KD,4S,7S,TS,JH 3C,4C,JC,QC,AC,9D,2S,3S,KS,3H,8H,TH,AH 9C,KC,4D,6D,AD,8S,JS,QS,AS,5H,6H,7H,QH','1:QD,KD,JH 2:9D,KS,AH 3:KC,QS,AS 0:2C,TC,2D 1:2C 2:AC 3:9C 0:KC 2:2S 3:8S 0:5S 1:TS 1:4S 2:3S 3:JS 0:6S 3:AD 0:5D 1:TD 2:KD 3:4D 0:7D 1:8D 2:QD 2:3C 3:KS 0:JD 1:TC 1:7S 2:JH 3:AH 0:9S 0:QS 1:8C 2:TH 3:9D 0:AS 1:7C 2:3H 3:6D 0:2H 1:6C 2:8H 3:7H 2:4C 3:QH 0:4H 1:5C 1:2D 2:QC 3:6H 0:9H 1:3D 2:JC 3:5H 0:KH',1,'{"0": {"before": 0, "after": 35, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "First hand of the day", "value": 25}], "unlocked": []}}');
INSERT INTO "hands" VALUES('51674e1493d3859c08f5',2,'right','4C,JC,5D,6D,8D,2S,3S,5S,6S,AS,JH,QH,KH 5C,7C,8C,9C,KC,7D,JD,AD,4S,TS,3H,4H,5H 2C,3C,TC,AC,3D,4D,TD,7S,8S,QS,KS,6H,7H 6C,QC,2D,9D,QD,KD,9S,JS,2H,8H,9H,TH,AH','1:7D,JD,AD 2:AC,QS,KS 3:6C,QC,KD 0:4C,JC,5D 2:2C 3:JC 0:6D 1:AC 1:KS 2:8S 3:JS 0:2S 1:5C 2:QC 3:4C 0:7D 2:7S 3:9S 0:3S 1:TS 1:7C 2:TC 3:AH 0:8D 2:3C 3:TH 0:JD 1:KC 1:3H 2:7H 3:2H 0:JH 0:AD 1:QS 2:KD 3:QD 0:5S 1:4S 2:6H 3:9H 0:6S 1:5H 2:TD 3:8H 0:AS 1:4H 2:4D 3:9D 0:QH 1:9C 2:3D 3:5D 0:KH 1:8C 2:6C 3:2D',73,'{"0": {"before": 35, "after": 45, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('51674e1493d3859c08f5',3,'across','2C,7C,9C,JC,3D,4D,6D,AD,8S,9S,JS,2H,JH 3C,8C,TC,AC,9D,TD,KD,3S,5S,AS,4H,KH,AH KC,2D,8D,QD,4S,7S,TS,QS,KS,6H,9H,TH,QH 4C,5C,6C,QC,5D,7D,JD,2S,6S,3H,5H,7H,8H','1:AS,KH,AH 2:KC,8D,QD 3:5D,7D,JD 0:2C,7C,9C 2:2C 3:QC 0:JC 1:AC 1:3S 2:KS 3:6S 0:8S 2:7C 3:6C 0:KC 1:TC 0:3D 1:KD 2:2D 3:AS 1:5S 2:TS 3:2S 0:9S 2:9C 3:5C 0:4D 1:8C 2:4S 3:4C 0:JS 1:4H 0:6D 1:5D 2:QS 3:AH 0:8D 1:7D 2:QH 3:8H 0:QD 1:JD 2:9H 3:7H 0:AD 1:TD 2:6H 3:5H 0:2H 1:3C 2:TH 3:3H 2:7S 3:KH 0:JH 1:9D',145,'{"0": {"before": 45, "after": 55, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('bcc94e9c0faac94cbbd4',1,'left','2C,QC,KC,AC,3D,5D,TD,AD,6S,KS,2H,4H,6H 3C,5C,7C,TC,6D,8D,9D,8S,QS,3H,8H,JH,AH 4C,6C,8C,9C,7D,JD,2S,3S,4S,9S,TH,QH,KH JC,2D,4D,QD,KD,5S,7S,TS,JS,AS,5H,7H,9H','1:QS,JH,AH 2:7D,QH,KH 3:JC,7H,9H 0:2C,QC,KC 1:2C 2:9C 3:AS 0:JC 0:AC 1:KC 2:8C 3:KH 0:3D 1:9D 2:JD 3:KD 3:5S 0:6S 1:8S 2:9S 2:4C 3:QH 0:5D 1:3C 2:6C 3:5H 0:TD 1:5C 2:2S 3:JS 0:KS 1:8H 0:AD 1:8D 2:QS 3:QD 0:2H 1:3H 2:AH 3:TS 2:3S 3:7S 0:4H 1:6D 3:2D 0:6H 1:QC 2:JH 3:4D 0:7H 1:TC 2:TH 3:7D 0:9H 1:7C 2:4S',1,'{"0": {"before": 55, "after": 65, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO "hands" VALUES('bcc94e9c0faac94cbbd4',2,'right','4C,TC,QC,3D,7D,TD,AD,2S,6S,8S,2H,9H,AH 2C,QD,KD,3S,4S,9S,KS,AS,3H,4H,7H,JH,KH 6C,9C,KC,2D,5D,6D,9D,5S,7S,JS,QS,5H,TH 3C,5C,7C,8C,JC,AC,4D,8D,JD,TS,6H,8H,QH','1:2C,KS,AS 2:KC,QS,TH 3:8D,8H,QH 0:4C,TC,QC',73,'{}');
INSERT INTO "hands" VALUES('031105d8388ba39ca3ee',1,'left','5C,6C,TC,3D,TD,3S,TS,JS,3H,5H,7H,9H,QH 2C,4C,JC,KC,AC,4D,9D,2S,7S,8S,9S,KS,TH 9C,2D,8D,4S,5S,6S,2H,4H,6H,8H,JH,KH,AH 3C,7C,8C,QC,5D,6D,7D,JD,QD,KD,AD,QS,AS','2:JH,KH,AH 3:AD,QS,AS',1,'{}');
INSERT INTO "hands" VALUES('e4ad817979bada9b9c02',1,'left','AC,6D,8D,QD,KD,4S,8S,JS,QS,3H,4H,8H,KH 3C,4C,6C,QC,TD,3S,7S,KS,5H,6H,TH,JH,QH 8C,3D,4D,5D,7D,JD,AD,2S,5S,9S,TS,9H,AH 2C,5C,7C,9C,TC,JC,KC,2D,9D,6S,AS,2H,7H','2:4D,5D,9S 3:9C,KC,6S 0:AC,6D,8D',1,'{}');
INSERT INTO "hands" VALUES('d0fb818afce752497bd5',1,'left','2C,QC,KC,AC,3D,5D,TD,AD,6S,KS,2H,4H,6H 3C,5C,7C,TC,6D,8D,9D,8S,QS,3H,8H,JH,AH 4C,6C,8C,9C,7D,JD,2S,3S,4S,9S,TH,QH,KH JC,2D,4D,QD,KD,5S,7S,TS,JS,AS,5H,7H,9H','0:2C,QC,KC 1:QS,JH,AH 2:7D,QH,KH 3:JC,7H,9H 1:2C 2:9C 3:AS 0:JC 0:AC 1:KC 2:8C 3:KH 0:3D 1:9D 2:JD 3:KD 3:5S 0:6S 1:8S 2:9S 2:4C 3:QH 0:5D 1:3C 2:6C 3:5H',1,'{}');
CREATE TABLE installation (
	id TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_installation PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES('ebd44bda','fb223c4b46f7d4d7c9386cb913e5844ca1fd40554ab81ac7166ef4dc2b999a7a');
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
INSERT INTO "profiles" VALUES(1,'Zoë 🦊',1804680000.0,1,'mossy-stump','acorn','{"tap": "twice"}','56db06588a01720325aefbdcdf17500b341f242e333983515e8542fe452f652a',65,4,77,0,0,0,'2027-03-10','{}','{}',NULL,NULL,NULL);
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
INSERT INTO "results" VALUES('51674e1493d3859c08f5',1,'2027-03-10',16,62,4,0,1804680000.0);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	hand_number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	avoidable DOUBLE NOT NULL, 
	review JSON NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (game_id, hand_number, seat), 
	CONSTRAINT fk_reviews_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('bcc94e9c0faac94cbbd4',1,0,13.55,'{"seat": 0, "choices": [{"at": null, "trick": null, "cards": ["2C", "QC", "KC"], "best": ["QC", "KC", "AC"], "loss": 2.48, "mistake": true, "headline": "The pass: giving the 2\u2663, Q\u2663 and K\u2663 cost about 2 points.", "reason": "Expect about 3.8 points this hand after passing the Q\u2663, K\u2663 and A\u2663, and 6.2 after the 2\u2663, Q\u2663 and K\u2663.", "options": [{"cards": ["QC", "KC", "AC"], "points": 3.77, "loss": 0.0}, {"cards": ["2C", "AC", "KS"], "points": 3.9, "loss": 0.13}, {"cards": ["KC", "AC", "KS"], "points": 4.32, "loss": 0.55}, {"cards": ["AC", "TD", "KS"], "points": 5.37, "loss": 1.6}, {"cards": ["2C", "KC", "AC"], "points": 5.65, "loss": 1.88}, {"cards": ["AC", "6S", "KS"], "points": 5.66, "loss": 1.89}, {"cards": ["2C", "QC", "KC"], "points": 6.25, "loss": 2.48}, {"cards": ["2C", "TD", "KS"], "points": 6.33, "loss": 2.56}, {"cards": ["2C", "6S", "KS"], "points": 7.54, "loss": 3.77}]}, {"at": 3, "trick": 1, "cards": ["JC"], "best": ["AC"], "loss": 1.75, "mistake": true, "headline": "Trick 1: the J\u2663 cost about 2 points.", "reason": "You can''t stay under the 9\u2663, so spend your highest, the A\u2663.", "options": [{"cards": ["AC"], "points": 3.99, "loss": 0.0}, {"cards": ["JC"], "points": 5.74, "loss": 1.75}]}, {"at": 4, "trick": 2, "cards": ["AC"], "best": ["AC"], "loss": 0.0, "mistake": false, "headline": "Trick 2: the A\u2663 was best.", "reason": "The A\u2663 is your last club, so you can discard when they are next led.", "options": [{"cards": ["AC"], "points": 6.11, "loss": 0.0}, {"cards": ["3D"], "points": 8.0, "loss": 1.9}, {"cards": ["6S"], "points": 8.59, "loss": 2.48}, {"cards": ["5D"], "points": 8.62, "loss": 2.51}, {"cards": ["TD"], "points": 8.89, "loss": 2.79}, {"cards": ["AD"], "points": 9.63, "loss": 3.52}, {"cards": ["KS"], "points": 10.57, "loss": 4.47}]}, {"at": 8, "trick": 3, "cards": ["3D"], "best": ["2H"], "loss": 2.01, "mistake": true, "headline": "Trick 3: the 3\u2666 cost about 2 points.", "reason": "Every heart still out beats the 2\u2665, so someone else takes this trick.", "options": [{"cards": ["2H"], "points": 5.82, "loss": 0.0}, {"cards": ["4H"], "points": 5.95, "loss": 0.13}, {"cards": ["7H"], "points": 6.12, "loss": 0.3}, {"cards": ["6H"], "points": 6.12, "loss": 0.3}, {"cards": ["9H"], "points": 7.33, "loss": 1.51}, {"cards": ["5D"], "points": 7.35, "loss": 1.53}, {"cards": ["6S"], "points": 7.82, "loss": 1.99}, {"cards": ["3D"], "points": 7.83, "loss": 2.01}, {"cards": ["TD"], "points": 8.12, "loss": 2.29}, {"cards": ["AD"], "points": 8.75, "loss": 2.93}, {"cards": ["KS"], "points": 11.42, "loss": 5.6}]}, {"at": 13, "trick": 4, "cards": ["6S"], "best": ["6S"], "loss": 0.0, "mistake": false, "headline": "Trick 4: the 6\u2660 was best.", "reason": "The 6\u2660 is low: it loses to 6 of the 9 spades still out.", "options": [{"cards": ["6S"], "points": 9.19, "loss": 0.0}, {"cards": ["KS"], "points": 14.75, "loss": 5.56}]}, {"at": 18, "trick": 5, "cards": ["5D"], "best": ["KS"], "loss": 5.2, "mistake": true, "headline": "Trick 5: the 5\u2666 cost about 5 points.", "reason": "The Q\u2660 is still out, so be rid of the K\u2660 before it catches her.", "options": [{"cards": ["KS"], "points": 5.53, "loss": 0.0}, {"cards": ["TD"], "points": 9.19, "loss": 3.66}, {"cards": ["AD"], "points": 9.43, "loss": 3.91}, {"cards": ["7H"], "points": 9.86, "loss": 4.33}, {"cards": ["6H"], "points": 9.86, "loss": 4.33}, {"cards": ["9H"], "points": 9.86, "loss": 4.34}, {"cards": ["5D"], "points": 10.72, "loss": 5.2}, {"cards": ["4H"], "points": 11.45, "loss": 5.92}, {"cards": ["2H"], "points": 12.25, "loss": 6.72}]}, {"at": 22, "trick": 6, "cards": ["TD"], "best": ["KS"], "loss": 2.11, "mistake": true, "headline": "Trick 6: the 10\u2666 cost about 2 points.", "reason": "The Q\u2660 is still out, so be rid of the K\u2660 before it catches her.", "options": [{"cards": ["KS"], "points": 8.35, "loss": 0.0}, {"cards": ["TD"], "points": 10.46, "loss": 2.11}, {"cards": ["9H"], "points": 11.35, "loss": 2.99}, {"cards": ["7H"], "points": 11.42, "loss": 3.07}, {"cards": ["6H"], "points": 11.42, "loss": 3.07}, {"cards": ["4H"], "points": 11.42, "loss": 3.07}, {"cards": ["AD"], "points": 12.0, "loss": 3.65}, {"cards": ["2H"], "points": 12.2, "loss": 3.85}]}, {"at": 28, "trick": 8, "cards": ["AD"], "best": ["2H"], "loss": 0.62, "mistake": false, "headline": "Trick 8: the A\u2666 was too close to the best to call.", "reason": "The A\u2666 is your last diamond, so you can discard when they are next led.", "options": [{"cards": ["2H"], "points": 7.85, "loss": 0.0}, {"cards": ["AD"], "points": 8.47, "loss": 0.62}, {"cards": ["9H"], "points": 8.76, "loss": 0.91}, {"cards": ["7H"], "points": 8.76, "loss": 0.91}, {"cards": ["6H"], "points": 8.76, "loss": 0.91}, {"cards": ["4H"], "points": 8.76, "loss": 0.91}]}, {"at": 32, "trick": 9, "cards": ["2H"], "best": ["9H"], "loss": 0.02, "mistake": false, "headline": "Trick 9: the 2\u2665 was too close to the best to call.", "reason": "Every heart still out beats the 2\u2665, so someone else takes this trick.", "options": [{"cards": ["9H"], "points": 17.8, "loss": 0.0}, {"cards": ["7H"], "points": 17.8, "loss": 0.0}, {"cards": ["6H"], "points": 17.8, "loss": 0.0}, {"cards": ["4H"], "points": 17.8, "loss": 0.0}, {"cards": ["2H"], "points": 17.82, "loss": 0.02}]}, {"at": 38, "trick": 10, "cards": ["4H"], "best": ["4H"], "loss": 0.0, "mistake": false, "headline": "Trick 10: the 4\u2665 was best.", "reason": "The 4\u2665, 6\u2665, 7\u2665 and 9\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["9H"], "points": 17.5, "loss": 0.0}, {"cards": ["7H"], "points": 17.5, "loss": 0.0}, {"cards": ["6H"], "points": 17.5, "loss": 0.0}, {"cards": ["4H"], "points": 17.5, "loss": 0.0}]}, {"at": 41, "trick": 11, "cards": ["6H"], "best": ["6H"], "loss": 0.0, "mistake": false, "headline": "Trick 11: the 6\u2665 was best.", "reason": "The 6\u2665, 7\u2665 and 9\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["9H"], "points": 17.5, "loss": 0.0}, {"cards": ["7H"], "points": 17.5, "loss": 0.0}, {"cards": ["6H"], "points": 17.5, "loss": 0.0}]}, {"at": 45, "trick": 12, "cards": ["7H"], "best": ["7H"], "loss": 0.0, "mistake": false, "headline": "Trick 12: the 7\u2665 was best.", "reason": "The 7\u2665 and 9\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["9H"], "points": 17.5, "loss": 0.0}, {"cards": ["7H"], "points": 17.5, "loss": 0.0}]}], "lessons": [5, 0, 6], "avoidable": 13.55, "expected": 3.77, "score": 15}');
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
INSERT INTO "seats" VALUES('51674e1493d3859c08f5',0,1,'Zoë 🦊',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('bcc94e9c0faac94cbbd4',0,1,'Zoë 🦊',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('031105d8388ba39ca3ee',0,1,'Ada',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('031105d8388ba39ca3ee',1,1,'Bea',0,0,NULL,0.0);
INSERT INTO "seats" VALUES('e4ad817979bada9b9c02',0,1,'Host',0,0,NULL,1804680025.0);
INSERT INTO "seats" VALUES('e4ad817979bada9b9c02',1,2,'Guest 1',0,0,NULL,1804680025.0);
INSERT INTO "seats" VALUES('d0fb818afce752497bd5',0,1,'Zoë 🦊',0,0,NULL,0.0);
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
INSERT INTO "shares" VALUES('bcc94e9c0faac94cbbd4',1,0,1,'ec277fb4dd89d5cf0fe6');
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
