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
INSERT INTO public.devices VALUES ('859074bec094ff21c359c22c86fdbbf75bc65f90a4a87902df2638663d6e7c4e', 1);
INSERT INTO public.devices VALUES ('303f94ca6402d9297a45c0da72f770c3c32308a2aaf38d40ba812e9d0a530ba8', 2);
INSERT INTO public.games VALUES ('53b4917ef7c6ed21b677', 'imported', 'over', 0, 1, 'hard', NULL, '[]', '[[0, 16, 8, 2]]', NULL, NULL, NULL, NULL, NULL, 1804680002.25, 1804680002.25, 1804680002.25);
INSERT INTO public.games VALUES ('974d1bd0ec0a3f7b450e', 'friends', 'playing', 59, NULL, 'easy', 100, '[]', '[[15, 7, 0, 4], [0, 16, 8, 2]]', NULL, 'RD29ST', NULL, NULL, NULL, 1804680000.25, 1804680002.25, 1804680002.25);
INSERT INTO public.games VALUES ('8366b9aaac2d6e64286f', 'friends', 'lobby', 0, NULL, 'easy', 50, '[]', '[]', NULL, 'ZS5T9T', NULL, NULL, NULL, 1804680002.5, 1804680002.5, 1804680002.5);
INSERT INTO public.games VALUES ('3026a3e1938bb3ea1acc', 'solo', 'playing', 43, 1, 'easy', 100, '[]', '[[5, 0, 0, 21], [3, 4, 6, 13], [0, 1, 24, 1]]', NULL, NULL, NULL, NULL, NULL, 1804680003, 1804680003, 1804680003);
INSERT INTO public.games VALUES ('2f9a0bcf15ea7f3d3271', 'daily', 'playing', 15, 1, 'hard', NULL, '[]', '[[4, 16, 6, 0]]', '2027-03-10', NULL, NULL, NULL, NULL, 1804680002.75, 1804680002.75, 1804680002.75);
INSERT INTO public.games VALUES ('492e6dfae845a246314a', 'solo', 'playing', 0, 1, 'medium', 50, '[]', '[]', NULL, NULL, NULL, NULL, NULL, 1804680000.25, 1804680000.25, 1804680000.25);
INSERT INTO public.games VALUES ('2c479e6904c3b4c432ba', 'solo', 'over', 43, 1, 'medium', 50, '[]', '[[20, 4, 2, 0], [20, 2, 4, 0], [13, 5, 0, 8]]', NULL, NULL, NULL, NULL, '492e6dfae845a246314a', 1804680000, 1804680000.25, 1804680000);
INSERT INTO public.hand_results VALUES ('2c479e6904c3b4c432ba', 1, 0, 1, 20, 1804680000);
INSERT INTO public.hand_results VALUES ('2c479e6904c3b4c432ba', 2, 0, 1, 20, 1804680000);
INSERT INTO public.hand_results VALUES ('2c479e6904c3b4c432ba', 3, 0, 1, 13, 1804680000);
INSERT INTO public.hand_results VALUES ('974d1bd0ec0a3f7b450e', 1, 0, 1, 15, 1804680001.25);
INSERT INTO public.hand_results VALUES ('974d1bd0ec0a3f7b450e', 1, 1, 2, 7, 1804680001.25);
INSERT INTO public.hand_results VALUES ('974d1bd0ec0a3f7b450e', 2, 0, 1, 0, 1804680002.25);
INSERT INTO public.hand_results VALUES ('974d1bd0ec0a3f7b450e', 2, 1, 2, 16, 1804680002.25);
INSERT INTO public.hand_results VALUES ('2f9a0bcf15ea7f3d3271', 1, 0, 1, 4, 1804680002.75);
INSERT INTO public.hand_results VALUES ('3026a3e1938bb3ea1acc', 1, 0, 1, 5, 1804680003);
INSERT INTO public.hand_results VALUES ('3026a3e1938bb3ea1acc', 2, 0, 1, 3, 1804680003);
INSERT INTO public.hand_results VALUES ('3026a3e1938bb3ea1acc', 3, 0, 1, 0, 1804680003);
INSERT INTO public.hands VALUES ('53b4917ef7c6ed21b677', 1, 'right', '7C,8C,9C,5D,9D,4S,5S,JS,KS,AS,3H,TH,QH 4C,5C,3D,TD,2S,6S,7S,4H,6H,8H,JH,KH,AH 2C,6C,JC,QC,KC,AC,4D,6D,JD,KD,8S,TS,5H 3C,TC,2D,7D,8D,QD,AD,3S,9S,QS,2H,7H,9H', '0:7C,8C,9C 1:4C,5C,3D 2:6D,8S,5H 3:2D,QS,9H 2:2C 3:TC 0:4C 1:6D 3:3C 0:5C 1:TD 2:JC 2:2D 3:QD 0:3D 1:2S 3:9S 0:4S 1:6S 2:TS 2:4D 3:8D 0:5D 1:7S 3:8C 0:9D 1:8S 2:KC 2:QC 3:9C 0:5S 1:4H 2:9H 3:7H 0:3H 1:5H 2:JD 3:7D 0:JS 1:6H 2:AC 3:7C 0:KS 1:8H 2:6C 3:3S 0:AS 1:JH 2:KD 3:AD 0:TH 1:KH 3:2H 0:QH 1:AH 2:QS', 1, '{}');
INSERT INTO public.hands VALUES ('974d1bd0ec0a3f7b450e', 1, 'left', '8C,TC,QC,KC,AC,7D,9D,AD,3S,5S,9S,QS,QH 2C,6C,9C,2D,5D,JD,QD,KD,6S,AS,5H,8H,AH 3C,JC,3D,8S,TS,JS,KS,2H,3H,4H,6H,JH,KH 4C,5C,7C,4D,6D,8D,TD,2S,4S,7S,7H,9H,TH', '2:JS,KS,KH 3:TD,2S,TH 0:8C,TC,QC 1:2C,6C,9C 2:2C 3:4C 0:KC 1:8C 0:AC 1:TC 2:JC 3:7C 0:7D 1:2D 2:3D 3:4D 0:9D 1:5D 2:3C 3:6D 0:TD 1:JD 2:3H 3:8D 1:QC 2:9C 3:5C 0:AD 1:QD 2:JH 3:JS 0:2S 1:KD 2:TS 3:9H 0:3S 1:6S 2:8S 3:KS 0:5S 3:7S 0:9S 1:AS 2:6C 1:5H 2:4H 3:KH 0:TH 3:4S 0:QS 1:8H 2:2H 0:QH 1:AH 2:6H 3:7H', 1, '{"0": {"before": 55, "after": 65, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}, "1": {"before": 0, "after": 35, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "First hand of the day", "value": 25}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('974d1bd0ec0a3f7b450e', 3, 'across', '2C,4C,TC,QC,7D,9D,JD,KD,AD,6S,QS,4H,7H 6C,9C,JC,KC,5D,6D,8D,3S,4S,7S,9S,TH,JH 3D,8S,TS,JS,KS,AS,2H,3H,5H,8H,9H,QH,KH 3C,5C,7C,8C,AC,2D,4D,TD,QD,2S,5S,6H,AH', '2:KS,AS,QH 3:8C,AC,TD 1:6C,KC,7S', 145, '{}');
INSERT INTO public.hands VALUES ('3026a3e1938bb3ea1acc', 1, 'left', '3C,7C,9C,QC,KC,4D,3S,7S,TS,JS,KS,AS,3H 2C,5C,2D,3D,6D,7D,8D,9D,KD,6S,2H,7H,8H 6C,TC,JC,AC,QD,2S,4S,5S,QS,5H,6H,9H,AH 4C,8C,5D,TD,JD,AD,8S,9S,4H,TH,JH,QH,KH', '1:3D,9D,6S 2:TC,9H,AH 3:4C,4H,JH 0:3C,7C,9C 1:2C 2:AC 3:8C 0:4C 2:2S 3:8S 0:3S 1:7D 3:5D 0:4D 1:2D 2:3D 3:9S 0:7S 1:9C 2:6S 3:JD 0:QC 1:KD 2:QD 1:8D 2:9D 3:TD 0:KC 3:TC 0:TS 1:3C 2:6C 3:AD 0:JS 1:6D 2:QS 3:9H 0:3H 1:8H 2:6H 3:KH 0:4H 1:2H 2:5H 3:TH 0:JH 1:7H 2:4S 0:KS 1:5C 2:5S 3:AH 0:AS 1:7C 2:JC 3:QH', 1, '{"0": {"before": 95, "after": 105, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": [{"kind": "rank", "id": "sprout", "name": "Sprout"}]}}');
INSERT INTO public.hands VALUES ('2f9a0bcf15ea7f3d3271', 1, 'left', '4C,TC,QC,8D,3S,4S,7S,9S,2H,9H,TH,QH,AH 2C,3C,JC,4D,5D,9D,JD,QD,8S,JS,4H,7H,JH 8C,9C,2D,3D,7D,TD,AD,6S,QS,KS,AS,6H,KH 5C,6C,7C,KC,AC,6D,KD,2S,5S,TS,3H,5H,8H', '1:JC,7H,JH 2:QS,KS,AS 3:AC,6D,KD 0:4C,TC,QC 1:2C 2:JC 3:KC 0:AC 0:6D 1:QD 2:TD 3:QS 1:JS 2:6S 3:AS 0:3S 3:5C 0:8D 1:QC 2:9C 1:8S 2:8C 3:KS 0:4S 3:6C 0:KD 1:TC 2:KH 1:4D 2:AD 3:8H 0:7S 2:2D 3:7C 0:9S 1:JD 1:4H 2:6H 3:5H 0:2H 2:3D 3:3H 0:9H 1:9D 1:5D 2:7D 3:TS 0:TH 2:7H 3:5S 0:QH 1:4C 0:AH 1:3C 2:JH 3:2S', 1, '{"0": {"before": 85, "after": 95, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('2f9a0bcf15ea7f3d3271', 2, 'right', 'TC,KC,2D,4D,6D,JD,KD,4S,8S,2H,3H,8H,9H 2C,5C,8C,9C,3D,9D,5S,6S,KS,AS,4H,7H,KH 6C,7C,JC,QC,AC,5D,AD,2S,3S,QS,5H,6H,AH 3C,4C,7D,8D,TD,QD,7S,9S,TS,JS,TH,JH,QH', '1:KS,AS,KH 2:AD,QS,AH 3:TH,JH,QH 0:TC,KC,2D 1:2C 2:AC 3:KC', 73, '{}');
INSERT INTO public.hands VALUES ('2c479e6904c3b4c432ba', 3, 'across', '2C,6D,8D,9D,QD,2S,AS,5H,7H,8H,9H,TH,JH 3C,5C,8C,QC,AC,TD,JD,AD,8S,9S,6H,QH,AH 6C,7C,9C,KC,3D,4D,5D,4S,6S,TS,QS,3H,4H 4C,TC,JC,2D,7D,KD,3S,5S,7S,JS,KS,2H,KH', '1:AC,AD,AH 2:KC,TS,QS 3:KD,KS,KH 0:2C,6D,8D 2:2C 3:4C 0:KC 1:QC 0:9D 1:TD 2:8D 3:7D 1:3C 2:6C 3:TC 0:QD 3:2D 0:2S 1:JD 2:6D 1:5C 2:7C 3:JC 0:TS 3:3S 0:QS 1:9S 2:6S 0:AS 1:KS 2:4S 3:JS 0:5H 1:6H 2:4H 3:2H 1:8C 2:9C 3:AC 0:7H 3:5S 0:8H 1:8S 2:5D 1:QH 2:3H 3:AH 0:9H 3:7S 0:TH 1:KH 2:4D 3:AD 0:JH 1:KD 2:3D', 145, '{"0": {"before": 45, "after": 55, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('2c479e6904c3b4c432ba', 2, 'right', '2C,3C,8C,9C,TC,JC,2D,5D,4S,TS,2H,6H,JH 6C,3D,6D,KD,AD,2S,5S,QS,AS,3H,5H,TH,QH KC,AC,4D,7D,8D,TD,JD,6S,7S,8S,9S,JS,8H 4C,5C,7C,QC,9D,QD,3S,KS,4H,7H,9H,KH,AH', '1:AD,QS,AS 2:KC,AC,JS 3:KS,KH,AH 0:2C,3C,8C 3:2C 0:9C 1:6C 2:KS 0:TC 1:KC 2:AH 3:QC 1:2S 2:6S 3:3S 0:4S 2:4D 3:9D 0:2D 1:6D 3:3C 0:JC 1:AC 2:KH 1:3D 2:7D 3:QD 0:5D 3:4C 0:AD 1:KD 2:JD 3:4H 0:2H 1:3H 2:8H 2:7S 3:9H 0:TS 1:5S 0:QS 1:JS 2:9S 3:8C 0:AS 1:QH 2:8S 3:7H 0:6H 1:5H 2:TD 3:7C 0:JH 1:TH 2:8D 3:5C', 73, '{"0": {"before": 35, "after": 45, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('492e6dfae845a246314a', 1, 'left', '3C,6C,8C,AC,7D,9D,TD,JD,KD,4S,8S,TS,KH 4C,5C,7C,KC,2D,6D,8D,6S,9S,JS,AS,JH,QH TC,JC,4D,QD,AD,5S,KS,2H,3H,4H,6H,8H,9H 2C,9C,QC,3D,5D,2S,3S,7S,QS,5H,7H,TH,AH', '1:KC,AS,QH 2:QD,AD,KS 3:QC,QS,AH', 1, '{}');
INSERT INTO public.hands VALUES ('2c479e6904c3b4c432ba', 1, 'left', 'TC,KC,AC,3D,4D,8D,JD,6S,2H,5H,7H,JH,AH 5C,6C,9C,JC,5D,9D,TD,AD,2S,JS,8H,QH,KH 2C,3C,7C,7D,5S,9S,TS,QS,KS,AS,3H,4H,9H 4C,8C,QC,2D,6D,QD,KD,3S,4S,7S,8S,6H,TH', '1:AD,QH,KH 2:QS,KS,AS 3:QC,QD,KD 0:TC,KC,AC 2:2C 3:4C 0:QC 1:JC 0:3D 1:5D 2:7D 3:6D 2:3C 3:8C 0:4D 1:6C 3:2D 0:8D 1:9D 2:AD 2:5S 3:4S 0:6S 1:2S 0:JD 1:TD 2:KH 3:QS 0:QD 1:AC 2:QH 3:AS 0:KD 1:KC 2:TS 3:KS 0:2H 1:8H 2:4H 3:6H 1:5C 2:7C 3:TH 0:5H 2:3H 3:8S 0:7H 1:JS 0:JH 1:TC 2:9H 3:7S 0:AH 1:9C 2:9S 3:3S', 1, '{"0": {"before": 0, "after": 35, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "First hand of the day", "value": 25}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('974d1bd0ec0a3f7b450e', 2, 'right', '7C,8C,9C,5D,9D,4S,5S,JS,KS,AS,3H,TH,QH 4C,5C,3D,TD,2S,6S,7S,4H,6H,8H,JH,KH,AH 2C,6C,JC,QC,KC,AC,4D,6D,JD,KD,8S,TS,5H 3C,TC,2D,7D,8D,QD,AD,3S,9S,QS,2H,7H,9H', '2:6D,8S,5H 3:2D,QS,9H 0:7C,8C,9C 1:4C,5C,3D 2:2C 3:TC 0:4C 1:6D 3:3C 0:5C 1:TD 2:JC 2:2D 3:QD 0:3D 1:2S 3:9S 0:4S 1:6S 2:TS 2:4D 3:8D 0:5D 1:7S 3:8C 0:9D 1:8S 2:KC 2:QC 3:9C 0:5S 1:4H 2:9H 3:7H 0:3H 1:5H 2:JD 3:7D 0:JS 1:6H 2:AC 3:7C 0:KS 1:8H 2:6C 3:3S 0:AS 1:JH 2:KD 3:AD 0:TH 1:KH 3:2H 0:QH 1:AH 2:QS', 73, '{"0": {"before": 65, "after": 85, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "Winning the hand", "value": 10}], "unlocked": []}, "1": {"before": 35, "after": 45, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('3026a3e1938bb3ea1acc', 2, 'right', '3C,4C,8C,TC,KC,4D,8D,4S,9S,TS,2H,6H,QH QC,6D,9D,JD,5S,6S,7S,8S,JS,3H,5H,TH,KH 9C,JC,AC,2D,3D,5D,7D,TD,QD,KD,3S,7H,9H 2C,5C,6C,7C,AD,2S,QS,KS,AS,4H,8H,JH,AH', '1:QC,JD,5H 2:2D,QD,7H 3:6C,QS,JH 0:3C,4C,8C 3:2C 0:TC 1:QD 2:9C 0:QC 1:3H 2:6C 3:5C 0:KC 1:TH 2:JC 3:4C 0:4D 1:2D 2:KD 3:AD 3:2S 0:4S 1:5S 2:3S 1:6D 2:5D 3:AH 0:8D 0:JD 1:9D 2:TD 3:8C 0:9S 1:6S 2:QS 3:KS 3:AS 0:TS 1:JS 2:AC 3:4H 0:2H 1:KH 2:JH 1:7H 2:9H 3:8H 0:5H 2:3D 3:7C 0:6H 1:8S 2:7D 3:3C 0:QH 1:7S', 73, '{"0": {"before": 105, "after": 125, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "Winning the hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('3026a3e1938bb3ea1acc', 3, 'across', '6C,8C,QC,5D,7D,TD,2S,4S,7S,8S,QS,9H,QH 4C,5C,7C,TC,JC,KC,2D,4D,8D,JD,AD,3H,7H 3C,3D,6D,KD,3S,5S,JS,KS,AS,4H,5H,JH,AH 2C,9C,AC,9D,QD,6S,9S,TS,2H,6H,8H,TH,KH', '1:KC,8D,3H 2:3C,6D,4H 3:9C,AC,2H 0:6C,8C,QC 3:2C 0:3C 1:4C 2:8C 2:3D 3:8D 0:5D 1:2D 3:6S 0:2S 1:AD 2:5S 3:9D 0:6D 1:4D 2:KD 2:3S 3:TS 0:4S 1:5C 3:QD 0:7D 1:JD 2:5H 3:KC 0:TD 1:JC 2:QC 3:9S 0:7S 1:TC 2:KS 2:JH 3:TH 0:4H 1:7H 2:6C 3:8H 0:8S 1:AC 1:2H 2:AH 3:KH 0:9H 2:AS 3:6H 0:QS 1:9C 2:JS 3:3H 0:QH 1:7C', 145, '{"0": {"before": 125, "after": 145, "parts": [{"label": "Playing a hand", "value": 10}, {"label": "Winning the hand", "value": 10}], "unlocked": []}}');
INSERT INTO public.hands VALUES ('3026a3e1938bb3ea1acc', 4, 'keep', '3C,TC,JC,5D,9D,QD,KD,AD,5S,7S,3H,8H,JH 2C,6C,7C,QC,2D,3D,JD,3S,8S,9S,7H,9H,TH 5C,6D,8D,2S,4S,6S,TS,JS,QS,AS,5H,6H,AH 4C,8C,9C,KC,AC,4D,7D,TD,KS,2H,4H,QH,KH', '1:2C 2:5C 3:AC 0:3C 3:4C', 217, '{}');
INSERT INTO public.installation VALUES ('bddcf0ca', '52bcc75902671d08f45ab5bed459a925b0bb04b287c75c03da55350c0a50eaec');
INSERT INTO public.profiles VALUES (2, 'Beatrix', 1804680000, true, 'mossy-stump', 'acorn', '{}', NULL, 45, 2, 23, 0, 0, 1, '2027-03-10', '{}', '{}', NULL, NULL, NULL);
INSERT INTO public.profiles VALUES (1, 'Zoë 🦊', 1804680000, true, 'mossy-stump', 'acorn', '{}', '4cc7113efa1336f0bd836b4954be671021f0152ed9665cef3f1376485f492962', 145, 9, 80, 0, 2, 5, '2027-03-10', '{"medium": 1}', '{"medium": 0}', 8, 'medium', 1804680000);
INSERT INTO public.results VALUES ('2c479e6904c3b4c432ba', 1, NULL, 8, 53, 4, false, 1804680000);
INSERT INTO public.reviews VALUES ('974d1bd0ec0a3f7b450e', 1, 0, 21.14, '{"seat": 0, "choices": [{"at": null, "trick": null, "cards": ["8C", "TC", "QC"], "best": ["7D", "9D", "QH"], "loss": 4.08, "mistake": true, "headline": "The pass: giving the 8\u2663, 10\u2663 and Q\u2663 cost about 4 points.", "reason": "Pass the 7\u2666, 9\u2666 and Q\u2665 instead. High hearts win tricks full of points, so let the Q\u2665 go.", "options": [{"cards": ["7D", "9D", "QH"], "points": 6.77, "loss": 0.0}, {"cards": ["7D", "5S", "QH"], "points": 6.9, "loss": 0.13}, {"cards": ["TC", "9D", "QH"], "points": 7.5, "loss": 0.73}, {"cards": ["9D", "AD", "QH"], "points": 7.63, "loss": 0.86}, {"cards": ["7D", "AD", "QH"], "points": 7.94, "loss": 1.17}, {"cards": ["TC", "7D", "QH"], "points": 8.09, "loss": 1.32}, {"cards": ["8C", "9D", "QH"], "points": 8.28, "loss": 1.51}, {"cards": ["8C", "7D", "QH"], "points": 8.59, "loss": 1.82}, {"cards": ["8C", "TC", "QC"], "points": 10.85, "loss": 4.08}]}, {"at": 2, "trick": 1, "cards": ["KC"], "best": ["KC"], "loss": 0.0, "mistake": false, "headline": "Trick 1: the K\u2663 was best.", "reason": "The K\u2663 and A\u2663 play alike: nobody else has a card between them.", "options": [{"cards": ["AC"], "points": 6.89, "loss": 0.0}, {"cards": ["KC"], "points": 6.89, "loss": 0.0}]}, {"at": 4, "trick": 2, "cards": ["AC"], "best": ["AD"], "loss": 0.69, "mistake": false, "headline": "Trick 2: the A\u2663 was too close to the best to call.", "reason": "The A\u2663 is your last club, so you can discard when they are next led.", "options": [{"cards": ["AD"], "points": 6.51, "loss": 0.0}, {"cards": ["TD"], "points": 7.17, "loss": 0.66}, {"cards": ["9D"], "points": 7.17, "loss": 0.66}, {"cards": ["AC"], "points": 7.2, "loss": 0.69}, {"cards": ["7D"], "points": 7.38, "loss": 0.87}, {"cards": ["3S"], "points": 8.05, "loss": 1.54}, {"cards": ["2S"], "points": 8.05, "loss": 1.54}, {"cards": ["5S"], "points": 8.19, "loss": 1.68}, {"cards": ["9S"], "points": 8.26, "loss": 1.75}, {"cards": ["QS"], "points": 16.99, "loss": 10.48}]}, {"at": 8, "trick": 3, "cards": ["7D"], "best": ["TD"], "loss": 0.08, "mistake": false, "headline": "Trick 3: the 7\u2666 was too close to the best to call.", "reason": "Leading the 7\u2666 leaves your other spades to guard the Q\u2660.", "options": [{"cards": ["TD"], "points": 6.25, "loss": 0.0}, {"cards": ["9D"], "points": 6.25, "loss": 0.0}, {"cards": ["7D"], "points": 6.33, "loss": 0.08}, {"cards": ["AD"], "points": 6.6, "loss": 0.35}, {"cards": ["5S"], "points": 7.51, "loss": 1.26}, {"cards": ["3S"], "points": 7.63, "loss": 1.39}, {"cards": ["2S"], "points": 7.63, "loss": 1.39}, {"cards": ["9S"], "points": 7.94, "loss": 1.69}, {"cards": ["QS"], "points": 16.67, "loss": 10.42}]}, {"at": 12, "trick": 4, "cards": ["9D"], "best": ["9D"], "loss": 0.0, "mistake": false, "headline": "Trick 4: the 9\u2666 was best.", "reason": "Leading the 9\u2666 leaves your other spades to guard the Q\u2660.", "options": [{"cards": ["TD"], "points": 5.95, "loss": 0.0}, {"cards": ["9D"], "points": 5.95, "loss": 0.0}, {"cards": ["AD"], "points": 6.5, "loss": 0.55}, {"cards": ["5S"], "points": 6.71, "loss": 0.76}, {"cards": ["3S"], "points": 6.9, "loss": 0.95}, {"cards": ["2S"], "points": 6.9, "loss": 0.95}, {"cards": ["9S"], "points": 7.0, "loss": 1.05}, {"cards": ["QS"], "points": 16.33, "loss": 10.38}]}, {"at": 16, "trick": 5, "cards": ["TD"], "best": ["5S"], "loss": 0.29, "mistake": false, "headline": "Trick 5: the 10\u2666 was too close to the best to call.", "reason": "The 10\u2666 is low: it loses to 3 of the 4 diamonds still out.", "options": [{"cards": ["5S"], "points": 6.34, "loss": 0.0}, {"cards": ["3S"], "points": 6.38, "loss": 0.03}, {"cards": ["2S"], "points": 6.38, "loss": 0.03}, {"cards": ["AD"], "points": 6.49, "loss": 0.15}, {"cards": ["TD"], "points": 6.63, "loss": 0.29}, {"cards": ["9S"], "points": 6.84, "loss": 0.49}, {"cards": ["QS"], "points": 16.16, "loss": 9.82}]}, {"at": 23, "trick": 6, "cards": ["AD"], "best": ["QH"], "loss": 1.17, "mistake": true, "headline": "Trick 6: the A\u2666 cost about 1 point.", "reason": "The Q\u2665 leaves your hand, and its point goes to someone else.", "options": [{"cards": ["QH"], "points": 3.79, "loss": 0.0}, {"cards": ["TH"], "points": 4.25, "loss": 0.46}, {"cards": ["QS"], "points": 4.94, "loss": 1.15}, {"cards": ["AD"], "points": 4.97, "loss": 1.17}, {"cards": ["5S"], "points": 7.28, "loss": 3.48}, {"cards": ["9S"], "points": 7.3, "loss": 3.5}, {"cards": ["3S"], "points": 7.51, "loss": 3.71}, {"cards": ["2S"], "points": 7.51, "loss": 3.71}]}, {"at": 27, "trick": 7, "cards": ["2S"], "best": ["QH"], "loss": 3.14, "mistake": true, "headline": "Trick 7: the 2\u2660 cost about 3 points.", "reason": "You can''t follow suit, so shed the Q\u2665: it beats 7 of the 9 hearts still out.", "options": [{"cards": ["QH"], "points": 3.19, "loss": 0.0}, {"cards": ["TH"], "points": 3.19, "loss": 0.0}, {"cards": ["QS"], "points": 4.23, "loss": 1.04}, {"cards": ["9S"], "points": 6.14, "loss": 2.95}, {"cards": ["5S"], "points": 6.33, "loss": 3.14}, {"cards": ["3S"], "points": 6.34, "loss": 3.14}, {"cards": ["2S"], "points": 6.34, "loss": 3.14}]}, {"at": 31, "trick": 8, "cards": ["3S"], "best": ["QH"], "loss": 4.33, "mistake": true, "headline": "Trick 8: the 3\u2660 cost about 4 points.", "reason": "The 3\u2660 leaves your Q\u2660 with 2 spades to guard her. You can''t follow suit, so shed the Q\u2665: it beats 6 of the 8 hearts still out.", "options": [{"cards": ["QH"], "points": 3.63, "loss": 0.0}, {"cards": ["TH"], "points": 3.63, "loss": 0.0}, {"cards": ["QS"], "points": 4.21, "loss": 0.58}, {"cards": ["9S"], "points": 6.6, "loss": 2.97}, {"cards": ["5S"], "points": 7.5, "loss": 3.88}, {"cards": ["3S"], "points": 7.96, "loss": 4.33}]}, {"at": 35, "trick": 9, "cards": ["5S"], "best": ["QS"], "loss": 6.89, "mistake": true, "headline": "Trick 9: the 5\u2660 cost about 7 points.", "reason": "The Q\u2660 slips under the K\u2660, so someone else takes her.", "options": [{"cards": ["QS"], "points": 4.49, "loss": 0.0}, {"cards": ["9S"], "points": 10.83, "loss": 6.34}, {"cards": ["5S"], "points": 11.38, "loss": 6.89}]}, {"at": 37, "trick": 10, "cards": ["9S"], "best": ["QS"], "loss": 1.53, "mistake": true, "headline": "Trick 10: the 9\u2660 cost about 2 points.", "reason": "Expect about 12.3 points this hand after the Q\u2660, and 13.9 after the 9\u2660.", "options": [{"cards": ["QS"], "points": 12.34, "loss": 0.0}, {"cards": ["9S"], "points": 13.87, "loss": 1.53}]}, {"at": 43, "trick": 11, "cards": ["TH"], "best": ["TH"], "loss": 0.0, "mistake": false, "headline": "Trick 11: the 10\u2665 was best.", "reason": "The 10\u2665 and Q\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["QH"], "points": 13.13, "loss": 0.0}, {"cards": ["TH"], "points": 13.13, "loss": 0.0}]}], "lessons": [9, 8, 0], "avoidable": 21.14, "expected": 6.77, "score": 15}');
INSERT INTO public.reviews VALUES ('974d1bd0ec0a3f7b450e', 2, 0, 6.92, '{"seat": 0, "choices": [{"at": null, "trick": null, "cards": ["7C", "8C", "9C"], "best": ["7C", "8C", "9C"], "loss": 0.0, "mistake": false, "headline": "The pass: giving the 7\u2663, 8\u2663 and 9\u2663 was best.", "reason": "This passes all your clubs, so you can discard early if none come in.", "options": [{"cards": ["7C", "8C", "9C"], "points": 6.18, "loss": 0.0}, {"cards": ["9C", "5D", "9D"], "points": 6.6, "loss": 0.42}, {"cards": ["8C", "9C", "QH"], "points": 6.63, "loss": 0.45}, {"cards": ["8C", "9C", "9D"], "points": 6.82, "loss": 0.64}, {"cards": ["9C", "TH", "QH"], "points": 7.06, "loss": 0.89}, {"cards": ["9C", "9D", "QH"], "points": 7.19, "loss": 1.01}, {"cards": ["8C", "9C", "TH"], "points": 7.31, "loss": 1.13}, {"cards": ["9D", "TH", "QH"], "points": 7.51, "loss": 1.33}]}, {"at": 2, "trick": 1, "cards": ["4C"], "best": ["4C"], "loss": 0.0, "mistake": false, "headline": "Trick 1: the 4\u2663 was best.", "reason": "The 4\u2663 and 5\u2663 play alike: nobody else has a card between them.", "options": [{"cards": ["5C"], "points": 5.09, "loss": 0.0}, {"cards": ["4C"], "points": 5.09, "loss": 0.0}]}, {"at": 10, "trick": 3, "cards": ["3D"], "best": ["9D"], "loss": 1.3, "mistake": true, "headline": "Trick 3: the 3\u2666 cost about 1 point.", "reason": "The 9\u2666 is your highest card under the Q\u2666, and saves a lower one.", "options": [{"cards": ["9D"], "points": 4.49, "loss": 0.0}, {"cards": ["5D"], "points": 5.17, "loss": 0.68}, {"cards": ["3D"], "points": 5.8, "loss": 1.3}]}, {"at": 13, "trick": 4, "cards": ["4S"], "best": ["4S"], "loss": 0.0, "mistake": false, "headline": "Trick 4: the 4\u2660 was best.", "reason": "The 4\u2660 stays under the 9\u2660, so this trick can''t be yours.", "options": [{"cards": ["5S"], "points": 6.78, "loss": 0.0}, {"cards": ["4S"], "points": 6.78, "loss": 0.0}, {"cards": ["JS"], "points": 7.67, "loss": 0.89}, {"cards": ["AS"], "points": 15.01, "loss": 8.23}, {"cards": ["KS"], "points": 15.01, "loss": 8.23}]}, {"at": 18, "trick": 5, "cards": ["5D"], "best": ["5D"], "loss": 0.0, "mistake": false, "headline": "Trick 5: the 5\u2666 was best.", "reason": "The 5\u2666 stays under, and Beatrix is out of diamonds.", "options": [{"cards": ["5D"], "points": 4.96, "loss": 0.0}, {"cards": ["9D"], "points": 12.42, "loss": 7.46}]}, {"at": 21, "trick": 6, "cards": ["9D"], "best": ["QH"], "loss": 0.24, "mistake": false, "headline": "Trick 6: the 9\u2666 was too close to the best to call.", "reason": "The 9\u2666 is your last diamond, so you can discard when they are next led.", "options": [{"cards": ["QH"], "points": 3.48, "loss": 0.0}, {"cards": ["TH"], "points": 3.51, "loss": 0.04}, {"cards": ["9D"], "points": 3.72, "loss": 0.24}, {"cards": ["AS"], "points": 4.59, "loss": 1.11}, {"cards": ["KS"], "points": 4.59, "loss": 1.11}, {"cards": ["5S"], "points": 6.18, "loss": 2.7}, {"cards": ["JS"], "points": 6.21, "loss": 2.73}, {"cards": ["3H"], "points": 6.72, "loss": 3.24}]}, {"at": 26, "trick": 7, "cards": ["5S"], "best": ["QH"], "loss": 1.74, "mistake": true, "headline": "Trick 7: the 5\u2660 cost about 2 points.", "reason": "You can''t follow suit, so shed the Q\u2665: it beats 8 of the 10 hearts still out.", "options": [{"cards": ["QH"], "points": 3.31, "loss": 0.0}, {"cards": ["TH"], "points": 3.48, "loss": 0.17}, {"cards": ["AS"], "points": 3.83, "loss": 0.52}, {"cards": ["KS"], "points": 3.83, "loss": 0.52}, {"cards": ["JS"], "points": 5.05, "loss": 1.74}, {"cards": ["5S"], "points": 5.05, "loss": 1.74}, {"cards": ["3H"], "points": 6.3, "loss": 2.99}]}, {"at": 30, "trick": 8, "cards": ["3H"], "best": ["QH"], "loss": 0.25, "mistake": false, "headline": "Trick 8: the 3\u2665 was too close to the best to call.", "reason": "The 3\u2665 stays under, and leaves 3 points to someone else.", "options": [{"cards": ["QH"], "points": 6.81, "loss": 0.0}, {"cards": ["3H"], "points": 7.06, "loss": 0.25}, {"cards": ["TH"], "points": 7.32, "loss": 0.51}]}, {"at": 34, "trick": 9, "cards": ["JS"], "best": ["QH"], "loss": 3.88, "mistake": true, "headline": "Trick 9: the J\u2660 cost about 4 points.", "reason": "You can''t follow suit, so shed the Q\u2665: it beats 4 of the 6 hearts still out.", "options": [{"cards": ["QH"], "points": 6.27, "loss": 0.0}, {"cards": ["TH"], "points": 6.78, "loss": 0.51}, {"cards": ["AS"], "points": 7.65, "loss": 1.39}, {"cards": ["KS"], "points": 7.65, "loss": 1.39}, {"cards": ["JS"], "points": 10.15, "loss": 3.88}]}, {"at": 38, "trick": 10, "cards": ["KS"], "best": ["QH"], "loss": 0.11, "mistake": false, "headline": "Trick 10: the K\u2660 was too close to the best to call.", "reason": "The Q\u2660 is still out, so be rid of the K\u2660 before it catches her.", "options": [{"cards": ["QH"], "points": 11.57, "loss": 0.0}, {"cards": ["AS"], "points": 11.68, "loss": 0.11}, {"cards": ["KS"], "points": 11.68, "loss": 0.11}, {"cards": ["TH"], "points": 11.87, "loss": 0.3}]}, {"at": 42, "trick": 11, "cards": ["AS"], "best": ["AS"], "loss": 0.0, "mistake": false, "headline": "Trick 11: the A\u2660 was best.", "reason": "The Q\u2660 is still out, so be rid of the A\u2660 before it catches her.", "options": [{"cards": ["AS"], "points": 12.76, "loss": 0.0}, {"cards": ["QH"], "points": 12.79, "loss": 0.03}, {"cards": ["TH"], "points": 12.85, "loss": 0.1}]}, {"at": 46, "trick": 12, "cards": ["TH"], "best": ["TH"], "loss": 0.0, "mistake": false, "headline": "Trick 12: the 10\u2665 was best.", "reason": "The 10\u2665 and Q\u2665 play alike: nobody else has a card between them.", "options": [{"cards": ["QH"], "points": 0.0, "loss": 0.0}, {"cards": ["TH"], "points": 0.0, "loss": 0.0}]}], "lessons": [8, 6, 2], "avoidable": 6.92, "expected": 6.18, "score": 0}');
INSERT INTO public.seats VALUES ('2c479e6904c3b4c432ba', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('492e6dfae845a246314a', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('974d1bd0ec0a3f7b450e', 0, 1, 'Zoë 🦊', false, false, NULL, 1804680025.25);
INSERT INTO public.seats VALUES ('53b4917ef7c6ed21b677', 0, NULL, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('53b4917ef7c6ed21b677', 1, NULL, 'Beatrix', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('53b4917ef7c6ed21b677', 2, NULL, 'Olwen', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('53b4917ef7c6ed21b677', 3, NULL, 'Pip', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('974d1bd0ec0a3f7b450e', 1, 2, 'Beatrix', true, true, NULL, 1804680025.25);
INSERT INTO public.seats VALUES ('8366b9aaac2d6e64286f', 0, 1, 'Zoë 🦊', false, false, NULL, 1804680027.5);
INSERT INTO public.seats VALUES ('2f9a0bcf15ea7f3d3271', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.seats VALUES ('3026a3e1938bb3ea1acc', 0, 1, 'Zoë 🦊', false, false, NULL, 0);
INSERT INTO public.shares VALUES ('974d1bd0ec0a3f7b450e', 2, 0, 1, 'a7e4421c4d9de655ac49');
INSERT INTO public.shares VALUES ('53b4917ef7c6ed21b677', 1, 0, 1, 'ab66778cc1425000507b');
INSERT INTO public.tallies VALUES ('best', 8, 1);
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
