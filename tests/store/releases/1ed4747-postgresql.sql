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
CREATE TABLE public.tallies (
    board text NOT NULL,
    score integer NOT NULL,
    players integer NOT NULL
);
ALTER TABLE ONLY public.profiles ALTER COLUMN id SET DEFAULT nextval('public.profiles_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.devices VALUES ('ec91500f266649e585c9eeed29b6d18fcdb491324359e82c81707ed7fbe765e0', 1);
INSERT INTO public.devices VALUES ('d1cfb7979bc7889caaec7f2a72f00309380beb80e8ffe00e1ef8bdd25d94c76f', 2);
INSERT INTO public.games VALUES ('58eafd267864543ae56f', 'solo', 'playing', 15, 1, 'hard', 50, '["jack_of_diamonds"]', '[[21, 5, -10, 0]]', NULL, NULL, NULL, NULL, NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.games VALUES ('86c9a47258d34af075cf', 'shared', 'playing', 1, 1, 'medium', 50, '[]', '[]', NULL, NULL, 0, NULL, NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.games VALUES ('9933fdd495aabc286087', 'friends', 'playing', 3, NULL, 'easy', 50, '[]', '[]', NULL, '7FBDRM', NULL, NULL, NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.games VALUES ('d3d1f436b9b46d86ce19', 'replay', 'playing', 0, 1, 'hard', NULL, '["jack_of_diamonds"]', '[]', NULL, NULL, NULL, '[21, 5, -10, 0]', NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.games VALUES ('d701f39122b3881e8958', 'daily', 'over', 42, 1, 'hard', NULL, '[]', '[[23, 1, 0, 2], [25, 1, 0, 0], [9, 3, 0, 14]]', '2027-03-10', NULL, NULL, NULL, NULL, 1804680000, 1804680000, 1804680000);
INSERT INTO public.hand_results VALUES ('d701f39122b3881e8958', 1, 0, 1, 23, 1804680000);
INSERT INTO public.hand_results VALUES ('d701f39122b3881e8958', 2, 0, 1, 25, 1804680000);
INSERT INTO public.hand_results VALUES ('d701f39122b3881e8958', 3, 0, 1, 9, 1804680000);
INSERT INTO public.hand_results VALUES ('58eafd267864543ae56f', 1, 0, 1, 21, 1804680000);
INSERT INTO public.hands VALUES ('58eafd267864543ae56f', 2, 'right', '2C,3C,JC,KC,5D,TD,JD,AD,2S,KS,TH,JH,QH 5C,8C,9C,TC,QC,AC,4D,6D,9D,QD,3S,7S,JS 4C,7C,7D,4S,8S,9S,TS,QS,3H,5H,6H,7H,AH 6C,2D,3D,8D,KD,5S,6S,AS,2H,4H,8H,9H,KH', '1:4D,6D,9D 2:4C,7C,7D 3:6C,AS,KH 0:2C,3C,JC 3:2C', 73, '{}');
INSERT INTO public.hands VALUES ('86c9a47258d34af075cf', 1, 'left', '3C,4C,6C,TC,JC,3D,9D,AD,2H,6H,7H,9H,TH 2C,5C,8C,5D,8D,TD,QD,8S,JS,KS,4H,QH,AH QC,KC,AC,4D,6D,JD,KD,3S,6S,TS,AS,3H,5H 7C,9C,2D,7D,2S,4S,5S,7S,9S,QS,8H,JH,KH', '2:AC,KD,AS 3:QS,JH,KH', 1, '{}');
INSERT INTO public.hands VALUES ('9933fdd495aabc286087', 1, 'left', '7C,QC,KC,2D,7D,JD,2S,3S,6S,7S,JS,9H,AH 5C,3D,5D,8D,9D,TD,AD,4S,3H,4H,TH,JH,KH 3C,4C,6C,9C,TC,JC,4D,QD,9S,QS,2H,7H,QH 2C,8C,AC,6D,KD,5S,8S,TS,KS,AS,5H,6H,8H', '2:9S,QS,QH 3:6D,KD,KS 0:7C,QC,KC', 1, '{}');
INSERT INTO public.hands VALUES ('d3d1f436b9b46d86ce19', 1, 'left', '2C,5C,JC,QC,4D,TD,QD,5S,QS,KS,AS,4H,9H TC,AC,5D,6D,7D,KD,AD,2S,7S,8S,9S,5H,KH 4C,7C,9C,8D,9D,JD,4S,TS,JS,2H,6H,TH,JH 3C,6C,8C,KC,2D,3D,3S,6S,3H,7H,8H,QH,AH', '0:2C,5C,JC 1:TC,AC,KH 2:9C,8D,9D 3:KC,QH,AH 1:2C 2:AC 3:9C 0:QC 2:TS 3:6S 0:5S 1:9S 2:JS 3:3S 0:QS 1:8S 0:KC 1:JC 2:TC 3:8C 0:4D 1:7D 2:JD 3:9D 2:4S 3:8H', 1, '{}');
INSERT INTO public.hands VALUES ('d701f39122b3881e8958', 3, 'across', '3C,TC,KC,6D,7D,9D,AD,9S,AS,5H,JH,QH,AH 4C,5C,QC,5D,8D,TD,3S,TS,JS,6H,7H,8H,KH 8C,9C,2D,4D,JD,2S,4S,5S,6S,8S,KS,4H,TH 2C,6C,7C,JC,AC,3D,QD,KD,7S,QS,2H,3H,9H', '1:QC,TD,KH 2:8C,9C,TH 3:QD,KD,QS 0:3C,TC,KC 3:2C 0:8C 1:5C 2:KC 2:4S 3:7S 0:9S 1:JS 1:QD 2:JD 3:TD 0:6D 1:5D 2:4D 3:3D 0:7D 0:9C 1:4C 2:TC 3:AC 3:6C 0:9D 1:QS 2:3C 3:7C 0:AD 1:TS 2:4H 3:2H 0:5H 1:8H 2:KS 1:3S 2:2S 3:KH 0:AS 0:TH 1:7H 2:8S 3:9H 0:JH 1:6H 2:6S 3:3H 0:QH 1:KD 2:5S 3:QC 0:AH 1:8D 2:2D 3:JC', 145, '{"0": {"before": 45, "after": 55, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('d701f39122b3881e8958', 2, 'right', '3C,5C,2D,3D,5D,6D,7D,3S,8S,6H,7H,JH,KH 4C,TC,JC,QC,KD,AD,4S,TS,QS,KS,AS,2H,8H 6C,9C,KC,4D,8D,9D,QD,5S,6S,7S,9S,JS,9H 2C,7C,8C,AC,TD,JD,2S,3H,4H,5H,TH,QH,AH', '1:KD,AD,8H 2:9C,KC,9H 3:AC,TD,JD 0:3C,5C,2D 3:2C 0:3D 1:KC 2:AC 2:5S 3:2S 0:3S 1:AS 1:9C 2:6C 3:8C 0:5D 1:4C 2:QD 3:3C 0:6D 1:KS 2:JS 3:AH 0:8S 1:2H 2:JD 3:3H 0:6H 0:7D 1:QS 2:4D 3:2D 0:KD 1:9H 2:TD 3:QH 0:AD 1:TS 2:9D 3:TH 0:7H 1:QC 2:9S 3:5H 0:8H 1:JC 2:7S 3:4H 0:JH 1:TC 2:6S 3:7C 0:KH 1:4S 2:8D 3:5C', 73, '{"0": {"before": 35, "after": 45, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('d701f39122b3881e8958', 1, 'left', '4C,6C,9C,AC,5D,6D,QD,KD,6S,KS,AS,3H,4H 7C,8C,JC,KC,2D,3D,4D,9D,3S,4S,7S,9S,QS 3C,5C,TC,QC,7D,TD,5S,8S,TS,5H,TH,QH,KH 2C,8D,JD,AD,2S,JS,2H,6H,7H,8H,9H,JH,AH', '1:8C,JC,KC 2:7D,TD,KH 3:8D,JD,AD 0:4C,6C,9C 3:2C 0:AC 1:9C 2:KC 0:5D 1:9D 2:QH 3:7D 1:4C 2:3C 3:TD 0:6D 1:2D 2:TH 3:JS 0:8D 0:JD 1:4D 2:5H 3:AH 0:QD 1:3D 2:TS 3:KH 0:KD 1:QS 2:8S 3:JH 0:AD 1:9S 2:5S 3:9H 0:6S 1:7S 2:QC 3:2S 1:3S 2:JC 3:8H 0:KS 0:AS 1:4S 2:TC 3:7H 0:3H 1:7C 2:8C 3:2H 0:4H 1:6C 2:5C 3:6H', 1, '{"0": {"before": 0, "after": 35, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "First hand of the day", "value": 25}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('58eafd267864543ae56f', 1, 'left', '2C,5C,JC,QC,4D,TD,QD,5S,QS,KS,AS,4H,9H TC,AC,5D,6D,7D,KD,AD,2S,7S,8S,9S,5H,KH 4C,7C,9C,8D,9D,JD,4S,TS,JS,2H,6H,TH,JH 3C,6C,8C,KC,2D,3D,3S,6S,3H,7H,8H,QH,AH', '1:TC,AC,KH 2:9C,8D,9D 3:KC,QH,AH 0:2C,5C,JC 1:2C 2:AC 3:9C 0:QC 2:TS 3:6S 0:5S 1:9S 2:JS 3:3S 0:QS 1:8S 0:KC 1:JC 2:TC 3:8C 0:4D 1:7D 2:JD 3:9D 2:4S 3:8H 0:KS 1:7S 0:TD 1:AD 2:KH 3:8D 1:5C 2:7C 3:6C 0:QD 2:2H 3:3H 0:4H 1:5H 1:2S 2:4C 3:7H 0:AS 0:9H 1:KD 2:6H 3:3D 0:QH 1:6D 2:JH 3:2D 0:AH 1:5D 2:TH 3:3C', 1, '{"0": {"before": 55, "after": 65, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.installation VALUES ('f6646707', '6955b044f1251b4578961ecb8c46c3c9b700b798f975c57cb0e0f58ce6f68d37');
INSERT INTO public.profiles VALUES (2, 'Guest 1', 1804680000, false, 'mossy-stump', 'acorn', '{}', NULL, 0, 0, 0, 0, 0, 0, NULL, '{}', '{}', NULL, NULL, NULL);
INSERT INTO public.profiles VALUES (1, 'Zoë 🦊', 1804680000, true, 'mossy-stump', 'acorn', '{"tap": "twice"}', 'ee4777b658eb7b0d4c29f9fef549fdd2eec0d46c0dd9657e29ce70977b10bc1b', 65, 4, 78, 0, 0, 1, '2027-03-10', '{}', '{}', NULL, NULL, NULL);
INSERT INTO public.results VALUES ('d701f39122b3881e8958', 1, '2027-03-10', 21, 57, 4, false, 1804680000);
INSERT INTO public.reviews VALUES ('58eafd267864543ae56f', 1, 0, 9.94, '{"seat": 0, "choices": [{"at": null, "trick": null, "cards": ["2C", "5C", "JC"], "best": ["4D", "TD", "4H"], "loss": 3.26, "mistake": true, "headline": "The pass: giving the 2\u2663, 5\u2663 and J\u2663 cost about 3 points.", "reason": "Expect about 8.3 points this hand after passing the 4\u2666, 10\u2666 and 4\u2665, and 11.5 after the 2\u2663, 5\u2663 and J\u2663.", "options": [{"cards": ["4D", "TD", "4H"], "points": 8.29, "loss": 0.0}, {"cards": ["4D", "TD", "9H"], "points": 9.62, "loss": 1.33}, {"cards": ["QS", "KS", "AS"], "points": 9.71, "loss": 1.42}, {"cards": ["TD", "4H", "9H"], "points": 9.89, "loss": 1.6}, {"cards": ["4D", "4H", "9H"], "points": 10.1, "loss": 1.81}, {"cards": ["2C", "QC", "TD"], "points": 10.93, "loss": 2.64}, {"cards": ["2C", "TD", "9H"], "points": 11.31, "loss": 3.02}, {"cards": ["2C", "QC", "9H"], "points": 11.39, "loss": 3.1}, {"cards": ["2C", "5C", "JC"], "points": 11.55, "loss": 3.26}]}, {"at": 3, "trick": 1, "cards": ["QC"], "best": ["QC"], "loss": 0.0, "mistake": false, "headline": "Trick 1: the Q\u2663 was best.", "reason": "The Q\u2663 and K\u2663 play alike: nobody else has a card between them.", "options": [{"cards": ["KC"], "points": 11.26, "loss": 0.0}, {"cards": ["QC"], "points": 11.26, "loss": 0.0}]}, {"at": 6, "trick": 2, "cards": ["5S"], "best": ["AS"], "loss": 0.51, "mistake": false, "headline": "Trick 2: the 5\u2660 was too close to the best to call.", "reason": "The 5\u2660 keeps your Q\u2660 back, as no higher spade is on this trick.", "options": [{"cards": ["AS"], "points": 10.94, "loss": 0.0}, {"cards": ["KS"], "points": 10.94, "loss": 0.0}, {"cards": ["5S"], "points": 11.45, "loss": 0.51}, {"cards": ["QS"], "points": 17.3, "loss": 6.36}]}, {"at": 10, "trick": 3, "cards": ["QS"], "best": ["AS"], "loss": 6.68, "mistake": true, "headline": "Trick 3: the Q\u2660 cost about 7 points.", "reason": "The Q\u2660 wins this trick herself, so her 13 points are yours. The A\u2660 keeps your Q\u2660 back, as no higher spade is on this trick.", "options": [{"cards": ["AS"], "points": 11.45, "loss": 0.0}, {"cards": ["KS"], "points": 11.45, "loss": 0.0}, {"cards": ["QS"], "points": 18.13, "loss": 6.68}]}, {"at": 12, "trick": 4, "cards": ["KC"], "best": ["AS"], "loss": 0.16, "mistake": false, "headline": "Trick 4: the K\u2663 was too close to the best to call.", "reason": "The K\u2663 is your last club, so you can discard when they are next led.", "options": [{"cards": ["AS"], "points": 18.17, "loss": 0.0}, {"cards": ["KS"], "points": 18.17, "loss": 0.0}, {"cards": ["TD"], "points": 18.26, "loss": 0.09}, {"cards": ["KC"], "points": 18.33, "loss": 0.16}, {"cards": ["QD"], "points": 18.37, "loss": 0.19}, {"cards": ["4D"], "points": 18.46, "loss": 0.28}]}, {"at": 16, "trick": 5, "cards": ["4D"], "best": ["AS"], "loss": 0.23, "mistake": false, "headline": "Trick 5: the 4\u2666 was too close to the best to call.", "reason": "The 4\u2666 is low: it loses to 8 of the 10 diamonds still out.", "options": [{"cards": ["AS"], "points": 17.53, "loss": 0.0}, {"cards": ["KS"], "points": 17.53, "loss": 0.0}, {"cards": ["4D"], "points": 17.75, "loss": 0.23}, {"cards": ["TD"], "points": 17.92, "loss": 0.4}, {"cards": ["QD"], "points": 18.14, "loss": 0.62}]}, {"at": 22, "trick": 6, "cards": ["KS"], "best": ["KS"], "loss": 0.0, "mistake": false, "headline": "Trick 6: the K\u2660 was best.", "reason": "The K\u2660 and A\u2660 play alike: nobody else has a card between them.", "options": [{"cards": ["AS"], "points": 19.59, "loss": 0.0}, {"cards": ["KS"], "points": 19.59, "loss": 0.0}]}, {"at": 24, "trick": 7, "cards": ["TD"], "best": ["TD"], "loss": 0.0, "mistake": false, "headline": "Trick 7: the 10\u2666 was best.", "reason": "With 7 diamonds still out, this is a fair time to spend the 10\u2666.", "options": [{"cards": ["QD"], "points": 19.13, "loss": 0.0}, {"cards": ["TD"], "points": 19.13, "loss": 0.0}, {"cards": ["AS"], "points": 19.16, "loss": 0.03}, {"cards": ["QH"], "points": 19.48, "loss": 0.36}, {"cards": ["9H"], "points": 19.6, "loss": 0.47}, {"cards": ["AH"], "points": 20.57, "loss": 1.44}, {"cards": ["4H"], "points": 21.02, "loss": 1.89}]}, {"at": 31, "trick": 8, "cards": ["QD"], "best": ["AS"], "loss": 0.85, "mistake": false, "headline": "Trick 8: the Q\u2666 was within a point of the best.", "reason": "You can''t follow suit, so shed the Q\u2666: it beats 4 of the 5 diamonds still out.", "options": [{"cards": ["AS"], "points": 19.61, "loss": 0.0}, {"cards": ["QD"], "points": 20.46, "loss": 0.85}, {"cards": ["AH"], "points": 20.81, "loss": 1.2}, {"cards": ["QH"], "points": 20.81, "loss": 1.2}, {"cards": ["9H"], "points": 21.94, "loss": 2.33}, {"cards": ["4H"], "points": 24.77, "loss": 5.16}]}, {"at": 34, "trick": 9, "cards": ["4H"], "best": ["4H"], "loss": 0.0, "mistake": false, "headline": "Trick 9: the 4\u2665 was best.", "reason": "The 4\u2665 is low: it loses to every heart still out.", "options": [{"cards": ["4H"], "points": 22.03, "loss": 0.0}, {"cards": ["AH"], "points": 22.12, "loss": 0.09}, {"cards": ["QH"], "points": 22.12, "loss": 0.09}, {"cards": ["9H"], "points": 22.59, "loss": 0.56}]}, {"at": 40, "trick": 11, "cards": ["9H"], "best": ["9H"], "loss": 0.0, "mistake": false, "headline": "Trick 11: the 9\u2665 was best.", "reason": "The 9\u2665 is low: it loses to 2 of the 3 hearts still out.", "options": [{"cards": ["9H"], "points": 22.49, "loss": 0.0}, {"cards": ["AH"], "points": 23.15, "loss": 0.67}, {"cards": ["QH"], "points": 23.15, "loss": 0.67}]}, {"at": 44, "trick": 12, "cards": ["QH"], "best": ["QH"], "loss": 0.0, "mistake": false, "headline": "Trick 12: the Q\u2665 was best.", "reason": "The Q\u2665 and A\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["AH"], "points": 23.5, "loss": 0.0}, {"cards": ["QH"], "points": 23.5, "loss": 0.0}]}], "lessons": [3, 0], "avoidable": 9.94, "expected": 8.29, "score": 21}');
INSERT INTO public.seats VALUES ('d701f39122b3881e8958', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('58eafd267864543ae56f', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('86c9a47258d34af075cf', 0, 1, 'Ada', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('86c9a47258d34af075cf', 1, 1, 'Bea', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('9933fdd495aabc286087', 0, 1, 'Host', false, false, NULL, 1804680025);
INSERT INTO public.seats VALUES ('9933fdd495aabc286087', 1, 2, 'Guest 1', false, false, NULL, 1804680025);
INSERT INTO public.seats VALUES ('d3d1f436b9b46d86ce19', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.shares VALUES ('58eafd267864543ae56f', 1, 0, 1, '338ed40da28ff2cd71d8');
INSERT INTO public.tallies VALUES ('2027-03-10', 21, 1);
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
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT pk_tallies PRIMARY KEY (board, score);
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
