SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.devices (
    token_hash text NOT NULL,
    profile_id bigint NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    mode text NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    owner_id bigint,
    level text NOT NULL,
    target integer,
    rules json NOT NULL,
    sheet json NOT NULL,
    day date,
    code text,
    holder integer,
    original json,
    rematch_id text,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    waiting_since double precision NOT NULL
);
CREATE TABLE public.hand_results (
    game_id text NOT NULL,
    hand_number integer NOT NULL,
    seat integer NOT NULL,
    profile_id bigint NOT NULL,
    score integer NOT NULL,
    finished_at double precision NOT NULL
);
CREATE TABLE public.hands (
    game_id text NOT NULL,
    number integer NOT NULL,
    passing text NOT NULL,
    deal text NOT NULL,
    moves text NOT NULL,
    first_event integer NOT NULL,
    rewards json NOT NULL
);
CREATE TABLE public.installation (
    id text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.profiles (
    id bigint NOT NULL,
    name text NOT NULL,
    created_at double precision NOT NULL,
    edited boolean NOT NULL,
    scene text NOT NULL,
    back text NOT NULL,
    settings json NOT NULL,
    code_hash text,
    xp integer NOT NULL,
    hands integer NOT NULL,
    points integer NOT NULL,
    moons integer NOT NULL,
    clean_hands integer NOT NULL,
    queens_dodged integer NOT NULL,
    last_hand_day date,
    matches json NOT NULL,
    wins json NOT NULL,
    best_score integer,
    best_level text,
    best_at double precision
);
CREATE SEQUENCE public.profiles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.profiles_id_seq OWNED BY public.profiles.id;
CREATE TABLE public.results (
    game_id text NOT NULL,
    profile_id bigint NOT NULL,
    day date,
    score integer,
    total integer NOT NULL,
    place integer NOT NULL,
    won boolean NOT NULL,
    finished_at double precision NOT NULL
);
CREATE TABLE public.reviews (
    game_id text NOT NULL,
    hand_number integer NOT NULL,
    seat integer NOT NULL,
    avoidable double precision NOT NULL,
    review json NOT NULL
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    profile_id bigint,
    name text NOT NULL,
    stand_in boolean NOT NULL,
    abandoned boolean NOT NULL,
    finishing integer,
    present_until double precision NOT NULL
);
CREATE TABLE public.shares (
    game_id text NOT NULL,
    hand_number integer NOT NULL,
    seat integer NOT NULL,
    profile_id bigint NOT NULL,
    token text NOT NULL
);
ALTER TABLE ONLY public.profiles ALTER COLUMN id SET DEFAULT nextval('public.profiles_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.devices VALUES ('8244c8fb73d448d178a8ae29258086b00f273352055f9a31daab1e665f7fc2de', 1);
INSERT INTO public.devices VALUES ('d193ff7850a979376823a2c21d32568c71c360a220b6670333a1de4a3516c702', 2);
INSERT INTO public.games VALUES ('f98d6a4b07991fbec0fd', 'solo', 'playing', 15, 1, 'hard', 50, '["jack_of_diamonds"]', '[[18, 1, -3, 0]]', NULL, NULL, NULL, NULL, NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.games VALUES ('b5455f05750b2b5cb04d', 'shared', 'playing', 1, 1, 'medium', 50, '[]', '[]', NULL, NULL, 0, NULL, NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.games VALUES ('e46aaf55b9deec27de6e', 'friends', 'playing', 3, NULL, 'easy', 50, '[]', '[]', NULL, 'GGCMDM', NULL, NULL, NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.games VALUES ('c5e5345e714ac69c34c7', 'replay', 'playing', 0, 1, 'hard', NULL, '["jack_of_diamonds"]', '[]', NULL, NULL, NULL, '[18, 1, -3, 0]', NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.games VALUES ('97e32ff142f3d696cdc0', 'daily', 'over', 42, 1, 'hard', NULL, '[]', '[[21, 3, 0, 2], [10, 14, 1, 1], [25, 0, 0, 1]]', '2027-03-10', NULL, NULL, NULL, NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.hand_results VALUES ('97e32ff142f3d696cdc0', 1, 0, 1, 21, 1804680000);
INSERT INTO public.hand_results VALUES ('97e32ff142f3d696cdc0', 2, 0, 1, 10, 1804680000);
INSERT INTO public.hand_results VALUES ('97e32ff142f3d696cdc0', 3, 0, 1, 25, 1804680000);
INSERT INTO public.hand_results VALUES ('f98d6a4b07991fbec0fd', 1, 0, 1, 18, 1804680000);
INSERT INTO public.hands VALUES ('f98d6a4b07991fbec0fd', 2, 'right', '2C,6C,8C,QC,4S,6S,9S,JS,QS,2H,8H,TH,AH 5C,TC,2D,4D,9D,KD,8S,AS,5H,6H,7H,QH,KH 3C,4C,7C,9C,KC,3D,TD,AD,3S,5S,7S,9H,JH JC,AC,5D,6D,7D,8D,JD,QD,2S,TS,KS,3H,4H', '1:5C,TC,AS 2:TD,9H,JH 3:JC,AC,KS 0:2C,6C,8C 3:2C', 73, '{}');
INSERT INTO public.hands VALUES ('b5455f05750b2b5cb04d', 1, 'left', '3C,5C,9C,JC,2D,6D,9D,TD,QD,3S,5S,7S,KS 4C,7C,8C,AC,4D,5D,7D,AD,2S,9S,6H,7H,9H TC,QC,8D,KD,4S,TS,2H,5H,8H,TH,JH,QH,AH 2C,6C,KC,3D,JD,6S,8S,JS,QS,AS,3H,4H,KH', '2:KD,QH,AH 3:QS,AS,KH', 1, '{}');
INSERT INTO public.hands VALUES ('e46aaf55b9deec27de6e', 1, 'left', '6C,KC,4D,6D,7D,8D,QD,KD,2S,KS,4H,5H,7H 3C,4C,9C,TC,5D,JD,7S,9S,JS,QS,6H,8H,TH 2C,JC,AC,3D,9D,AD,4S,5S,8S,AS,2H,3H,QH 5C,7C,8C,QC,2D,TD,3S,6S,TS,9H,JH,KH,AH', '2:8S,2H,QH 3:7C,TD,3S 0:6C,KC,4D', 1, '{}');
INSERT INTO public.hands VALUES ('c5e5345e714ac69c34c7', 1, 'left', '2C,7C,8C,JC,AC,9D,KD,8S,AS,3H,6H,8H,JH 5C,9C,2D,TD,3S,4S,5S,9S,TS,JS,QS,TH,QH QC,KC,3D,5D,7D,JD,AD,6S,7S,4H,9H,KH,AH 3C,4C,6C,TC,4D,6D,8D,QD,2S,KS,2H,5H,7H', '0:2C,7C,8C 1:TD,TH,QH 2:QC,KC,AH 3:6D,8D,KS 1:2C 2:AD 3:KC 0:JC 3:2S 0:8S 1:JS 2:7S 1:2D 2:TD 3:4D 0:6D 2:6S 3:AH 0:KS 1:QS 0:AC 1:9C 2:KH 3:QC', 1, '{}');
INSERT INTO public.hands VALUES ('97e32ff142f3d696cdc0', 3, 'across', '3C,4C,5C,6C,JC,AC,6D,7D,6S,QS,KS,AS,7H 7C,9C,2D,5D,JD,QD,AD,2S,4S,6H,8H,JH,KH 8C,TC,QC,KC,3D,3S,5S,7S,9S,JS,3H,4H,5H 2C,4D,8D,9D,TD,KD,8S,TS,2H,9H,TH,QH,AH', '1:7C,9C,KH 2:TC,QC,KC 3:TH,QH,AH 0:3C,4C,5C 3:2C 0:6C 1:AD 2:8C 2:3S 3:TS 0:6S 1:4S 3:8S 0:QS 1:2S 2:JS 0:TC 1:QD 2:5C 3:9C 0:JC 1:JD 2:4C 3:7C 0:QC 1:AH 2:3C 3:KH 0:KC 1:QH 2:4H 3:2H 0:AC 1:TH 2:3D 3:KD 0:6D 1:5D 2:3H 3:TD 3:4D 0:7D 1:2D 2:5H 0:KS 1:JH 2:9S 3:9H 0:AS 1:8H 2:7S 3:9D 0:7H 1:6H 2:5S 3:8D', 145, '{"0": {"before": 45, "after": 55, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('97e32ff142f3d696cdc0', 2, 'right', '6C,TC,KC,2D,3D,4D,5D,9D,TD,QD,AD,9H,JH 3C,7C,8C,6D,8D,JD,4S,JS,AS,2H,6H,7H,QH 2C,9C,7D,KD,2S,5S,6S,9S,KS,4H,8H,KH,AH 4C,5C,JC,QC,AC,3S,7S,8S,TS,QS,3H,5H,TH', '1:8D,JD,AS 2:7D,KD,AH 3:QC,AC,TH 0:6C,TC,KC 2:2C 3:KC 0:2D 1:8C 3:4C 0:3D 1:7C 2:AC 2:5S 3:TS 0:AS 1:JS 0:4D 1:6D 2:KS 3:QS 1:4S 2:9S 3:8S 0:5D 2:9C 3:6C 0:8D 1:3C 2:QC 3:JC 0:9D 1:AH 2:2S 3:3S 0:TD 1:QH 3:3H 0:9H 1:7H 2:8H 0:JD 1:7D 2:KH 3:5H 0:QD 1:KD 2:TH 3:7S 1:2H 2:4H 3:TC 0:JH 0:AD 1:6H 2:6S 3:5C', 73, '{"0": {"before": 35, "after": 45, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('97e32ff142f3d696cdc0', 1, 'left', '3C,TC,KC,3D,7D,9D,JD,AD,9S,JS,KS,7H,8H 2C,7C,2D,4D,5D,TD,4S,6S,4H,JH,QH,KH,AH 5C,9C,AC,6D,8D,2S,7S,8S,TS,QS,2H,5H,9H 4C,6C,8C,JC,QC,QD,KD,3S,5S,AS,3H,6H,TH', '1:7C,KH,AH 2:5C,9C,AC 3:QD,KD,AS 0:3C,TC,KC 1:2C 2:7C 3:AC 0:3D 3:3S 0:9S 1:6S 2:TS 2:6D 3:TH 0:7D 1:5D 0:9D 1:4D 2:8D 3:6H 0:JD 1:TD 2:QS 3:3H 0:QD 1:2D 2:KH 3:5S 0:KD 1:JH 2:9H 3:QC 0:AD 1:KC 2:5H 3:JC 0:JS 1:4S 2:8S 3:9C 0:KS 1:TC 2:7S 3:8C 0:AS 1:4H 2:2S 3:6C 0:7H 1:QH 2:2H 3:5C 1:3C 2:AH 3:4C 0:8H', 1, '{"0": {"before": 0, "after": 35, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "First hand of the day", "value": 25}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('f98d6a4b07991fbec0fd', 1, 'left', '2C,7C,8C,JC,AC,9D,KD,8S,AS,3H,6H,8H,JH 5C,9C,2D,TD,3S,4S,5S,9S,TS,JS,QS,TH,QH QC,KC,3D,5D,7D,JD,AD,6S,7S,4H,9H,KH,AH 3C,4C,6C,TC,4D,6D,8D,QD,2S,KS,2H,5H,7H', '1:TD,TH,QH 2:QC,KC,AH 3:6D,8D,KS 0:2C,7C,8C 1:2C 2:AD 3:KC 0:JC 3:2S 0:8S 1:JS 2:7S 1:2D 2:TD 3:4D 0:6D 2:6S 3:AH 0:KS 1:QS 0:AC 1:9C 2:KH 3:QC 0:8D 1:8C 2:7D 3:QD 3:3C 0:9D 1:7C 2:QH 1:3S 2:TH 3:7H 0:AS 0:KD 1:5C 2:5D 3:5H 0:3H 1:TS 2:4H 3:2H 2:JD 3:TC 0:6H 1:9S 2:9H 3:6C 0:8H 1:5S 2:3D 3:4C 0:JH 1:4S', 1, '{"0": {"before": 55, "after": 65, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.installation VALUES ('8f90de7c', '18e0f7eea9e418570cce2a2b1ab8876ac80c0ca51b568045dd6076f47a913151');
INSERT INTO public.profiles VALUES (2, 'Guest 1', 1804680000, false, 'mossy-stump', 'acorn', '{}', NULL, 0, 0, 0, 0, 0, 0, NULL, '{}', '{}', NULL, NULL, NULL);
INSERT INTO public.profiles VALUES (1, 'Zoë 🦊', 1804680000, true, 'mossy-stump', 'acorn', '{"tap": "twice"}', 'aa43390eadf398dd14884deecc8b43511baf9a755f90032259b3998971639abb', 65, 4, 74, 0, 0, 1, '2027-03-10', '{}', '{}', NULL, NULL, NULL);
INSERT INTO public.results VALUES ('97e32ff142f3d696cdc0', 1, '2027-03-10', 22, 56, 4, false, 1804680000);
INSERT INTO public.reviews VALUES ('f98d6a4b07991fbec0fd', 1, 0, 15.81, '{"seat": 0, "choices": [{"at": null, "trick": null, "cards": ["2C", "7C", "8C"], "best": ["8C", "JC", "AS"], "loss": 1.84, "mistake": true, "headline": "The pass: giving the 2\u2663, 7\u2663 and 8\u2663 cost about 2 points.", "reason": "Pass the 8\u2663, J\u2663 and A\u2660 instead. With 1 small spade for cover, the A\u2660 could catch the Q\u2660.", "options": [{"cards": ["8C", "JC", "AS"], "points": 8.94, "loss": 0.0}, {"cards": ["AC", "9D", "AS"], "points": 9.19, "loss": 0.25}, {"cards": ["2C", "9D", "AS"], "points": 9.21, "loss": 0.27}, {"cards": ["8C", "9D", "AS"], "points": 9.32, "loss": 0.38}, {"cards": ["JC", "9D", "AS"], "points": 9.37, "loss": 0.43}, {"cards": ["9D", "AS", "8H"], "points": 9.62, "loss": 0.68}, {"cards": ["9D", "AS", "JH"], "points": 9.74, "loss": 0.8}, {"cards": ["9D", "8S", "AS"], "points": 9.84, "loss": 0.9}, {"cards": ["2C", "7C", "8C"], "points": 10.78, "loss": 1.84}]}, {"at": 3, "trick": 1, "cards": ["JC"], "best": ["AC"], "loss": 1.65, "mistake": true, "headline": "Trick 1: the J\u2663 cost about 2 points.", "reason": "You play last and no heart or Q\u2660 is on the trick, so the A\u2663 wins it for free.", "options": [{"cards": ["AC"], "points": 10.96, "loss": 0.0}, {"cards": ["JC"], "points": 12.62, "loss": 1.65}]}, {"at": 5, "trick": 2, "cards": ["8S"], "best": ["8S"], "loss": 0.0, "mistake": false, "headline": "Trick 2: the 8\u2660 was best.", "reason": "Expect about 13.3 points this hand after the 8\u2660, and 13.5 after the A\u2660.", "options": [{"cards": ["8S"], "points": 13.26, "loss": 0.0}, {"cards": ["AS"], "points": 13.51, "loss": 0.25}, {"cards": ["KS"], "points": 13.51, "loss": 0.25}]}, {"at": 11, "trick": 3, "cards": ["6D"], "best": ["9D"], "loss": 0.02, "mistake": false, "headline": "Trick 3: the 6\u2666 was too close to the best to call.", "reason": "The 6\u2666 stays under the 10\u2666, so this trick can''t be yours.", "options": [{"cards": ["9D"], "points": 12.75, "loss": 0.0}, {"cards": ["8D"], "points": 12.75, "loss": 0.0}, {"cards": ["6D"], "points": 12.77, "loss": 0.02}, {"cards": ["KD"], "points": 16.2, "loss": 3.44}]}, {"at": 14, "trick": 4, "cards": ["KS"], "best": ["KS"], "loss": 0.0, "mistake": false, "headline": "Trick 4: the K\u2660 was best.", "reason": "The K\u2660 and A\u2660 play alike: nobody else has a card between them.", "options": [{"cards": ["AS"], "points": 13.43, "loss": 0.0}, {"cards": ["KS"], "points": 13.43, "loss": 0.0}]}, {"at": 16, "trick": 5, "cards": ["AC"], "best": ["AS"], "loss": 0.32, "mistake": false, "headline": "Trick 5: the A\u2663 was too close to the best to call.", "reason": "You have every point so far, and the A\u2663 is sure to win: a moon is still on.", "options": [{"cards": ["AS"], "points": 15.11, "loss": 0.0}, {"cards": ["3H"], "points": 15.24, "loss": 0.12}, {"cards": ["AC"], "points": 15.43, "loss": 0.32}, {"cards": ["6H"], "points": 15.52, "loss": 0.41}, {"cards": ["8H"], "points": 15.83, "loss": 0.71}, {"cards": ["JH"], "points": 16.64, "loss": 1.53}, {"cards": ["9D"], "points": 17.41, "loss": 2.29}, {"cards": ["8D"], "points": 17.41, "loss": 2.29}, {"cards": ["KD"], "points": 17.77, "loss": 2.65}]}, {"at": 20, "trick": 6, "cards": ["8D"], "best": ["AS"], "loss": 2.88, "mistake": true, "headline": "Trick 6: the 8\u2666 cost about 3 points.", "reason": "You have every point so far, and the A\u2660 is sure to win: a moon is still on.", "options": [{"cards": ["AS"], "points": 15.62, "loss": 0.0}, {"cards": ["3H"], "points": 15.88, "loss": 0.26}, {"cards": ["6H"], "points": 16.53, "loss": 0.9}, {"cards": ["8H"], "points": 16.58, "loss": 0.96}, {"cards": ["JH"], "points": 17.62, "loss": 1.99}, {"cards": ["KD"], "points": 17.77, "loss": 2.15}, {"cards": ["9D"], "points": 18.51, "loss": 2.88}, {"cards": ["8D"], "points": 18.51, "loss": 2.88}]}, {"at": 25, "trick": 7, "cards": ["9D"], "best": ["JH"], "loss": 0.39, "mistake": false, "headline": "Trick 7: the 9\u2666 was too close to the best to call.", "reason": "You can''t follow suit, so shed the 9\u2666: it beats 2 of the 3 diamonds still out.", "options": [{"cards": ["JH"], "points": 15.13, "loss": 0.0}, {"cards": ["AS"], "points": 15.18, "loss": 0.04}, {"cards": ["8H"], "points": 15.23, "loss": 0.09}, {"cards": ["9D"], "points": 15.52, "loss": 0.39}, {"cards": ["6H"], "points": 16.12, "loss": 0.99}, {"cards": ["KD"], "points": 18.5, "loss": 3.37}, {"cards": ["3H"], "points": 18.6, "loss": 3.47}]}, {"at": 32, "trick": 9, "cards": ["KD"], "best": ["3H"], "loss": 5.13, "mistake": true, "headline": "Trick 9: the K\u2666 cost about 5 points.", "reason": "Fennel is out of diamonds, and may throw points on the K\u2666. The 3\u2665 is low: it loses to 3 of the 4 hearts still out.", "options": [{"cards": ["3H"], "points": 15.92, "loss": 0.0}, {"cards": ["JH"], "points": 18.94, "loss": 3.02}, {"cards": ["8H"], "points": 18.96, "loss": 3.04}, {"cards": ["6H"], "points": 18.96, "loss": 3.04}, {"cards": ["KD"], "points": 21.05, "loss": 5.13}]}, {"at": 36, "trick": 10, "cards": ["3H"], "best": ["JH"], "loss": 4.31, "mistake": true, "headline": "Trick 10: the 3\u2665 cost about 4 points.", "reason": "Expect about 17.8 points this hand after the J\u2665, and 22.1 after the 3\u2665.", "options": [{"cards": ["JH"], "points": 17.82, "loss": 0.0}, {"cards": ["8H"], "points": 18.59, "loss": 0.77}, {"cards": ["6H"], "points": 18.59, "loss": 0.77}, {"cards": ["3H"], "points": 22.13, "loss": 4.31}]}, {"at": 42, "trick": 11, "cards": ["6H"], "best": ["6H"], "loss": 0.0, "mistake": false, "headline": "Trick 11: the 6\u2665 was best.", "reason": "Expect about 20.5 points this hand after the 6\u2665.", "options": [{"cards": ["JH"], "points": 20.5, "loss": 0.0}, {"cards": ["8H"], "points": 20.5, "loss": 0.0}, {"cards": ["6H"], "points": 20.5, "loss": 0.0}]}, {"at": 46, "trick": 12, "cards": ["8H"], "best": ["8H"], "loss": 0.0, "mistake": false, "headline": "Trick 12: the 8\u2665 was best.", "reason": "The 8\u2665 stays under, and leaves 2 points to someone else.", "options": [{"cards": ["8H"], "points": 20.5, "loss": 0.0}, {"cards": ["JH"], "points": 23.5, "loss": 3.0}]}], "lessons": [8, 9, 6], "avoidable": 15.81, "expected": 8.94, "score": 18}');
INSERT INTO public.seats VALUES ('97e32ff142f3d696cdc0', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('f98d6a4b07991fbec0fd', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('b5455f05750b2b5cb04d', 0, 1, 'Ada', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('b5455f05750b2b5cb04d', 1, 1, 'Bea', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('e46aaf55b9deec27de6e', 0, 1, 'Host', false, false, NULL, 1804680025);
INSERT INTO public.seats VALUES ('e46aaf55b9deec27de6e', 1, 2, 'Guest 1', false, false, NULL, 1804680025);
INSERT INTO public.seats VALUES ('c5e5345e714ac69c34c7', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.shares VALUES ('f98d6a4b07991fbec0fd', 1, 0, 1, 'd85945a48f68cc1a1340');
SELECT pg_catalog.setval('public.profiles_id_seq', 2, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT pk_devices PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.hand_results
    ADD CONSTRAINT pk_hand_results PRIMARY KEY (game_id, hand_number, seat);
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT pk_hands PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT pk_installation PRIMARY KEY (id);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT pk_profiles PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (game_id, profile_id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT pk_reviews PRIMARY KEY (game_id, hand_number, seat);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT pk_shares PRIMARY KEY (game_id, hand_number, seat);
CREATE INDEX ix_devices_profile_id ON public.devices USING btree (profile_id);
CREATE UNIQUE INDEX ix_games_code ON public.games USING btree (code);
CREATE UNIQUE INDEX ix_games_owner_id_day ON public.games USING btree (owner_id, day);
CREATE INDEX ix_games_status ON public.games USING btree (status);
CREATE INDEX ix_hand_results_profile_id_finished_at ON public.hand_results USING btree (profile_id, finished_at);
CREATE INDEX ix_profiles_best_score_best_at ON public.profiles USING btree (best_score, best_at);
CREATE UNIQUE INDEX ix_profiles_code_hash ON public.profiles USING btree (code_hash);
CREATE INDEX ix_results_day_score_finished_at ON public.results USING btree (day, score, finished_at);
CREATE INDEX ix_results_profile_id_day ON public.results USING btree (profile_id, day);
CREATE INDEX ix_results_profile_id_finished_at ON public.results USING btree (profile_id, finished_at);
CREATE INDEX ix_seats_profile_id ON public.seats USING btree (profile_id);
CREATE INDEX ix_shares_profile_id ON public.shares USING btree (profile_id);
CREATE UNIQUE INDEX ix_shares_token ON public.shares USING btree (token);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT fk_devices_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_owner_id FOREIGN KEY (owner_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hand_results
    ADD CONSTRAINT fk_hand_results_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hand_results
    ADD CONSTRAINT fk_hand_results_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT fk_hands_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT fk_reviews_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT fk_shares_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT fk_shares_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
