SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.devices (
    token_hash text NOT NULL,
    profile_id bigint NOT NULL,
    transferred_at double precision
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
    waiting_since double precision NOT NULL,
    due_at double precision,
    script json,
    assisted boolean DEFAULT false NOT NULL,
    timed boolean DEFAULT false NOT NULL,
    serial integer,
    rating integer
);
CREATE TABLE public.hand_results (
    game_id text NOT NULL,
    hand_number integer NOT NULL,
    seat integer NOT NULL,
    profile_id bigint NOT NULL,
    score integer NOT NULL,
    finished_at double precision NOT NULL
);
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.installation (
    id text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.log (
    game_id text NOT NULL,
    hand_number integer NOT NULL,
    "position" integer NOT NULL,
    entries text NOT NULL,
    rewards json
);
CREATE TABLE public.mistakes (
    profile_id bigint NOT NULL,
    key text NOT NULL,
    theme text,
    puzzle json NOT NULL,
    run integer NOT NULL,
    due_at double precision
);
CREATE TABLE public.probe (
    id integer NOT NULL,
    padding bytea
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
    best_at double precision,
    skill json
);
CREATE SEQUENCE public.profiles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.profiles_id_seq OWNED BY public.profiles.id;
CREATE TABLE public.puzzle_attempts (
    profile_id bigint NOT NULL,
    serial integer NOT NULL,
    puzzle text NOT NULL,
    round integer NOT NULL,
    own boolean NOT NULL,
    cards json NOT NULL,
    correct boolean NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.rated_hands (
    profile_id bigint NOT NULL,
    game_id text NOT NULL,
    hand_number integer NOT NULL,
    helped boolean NOT NULL,
    opponents double precision,
    forfeited boolean,
    change double precision,
    value double precision,
    at double precision
);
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
    review json NOT NULL,
    engine text
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    profile_id bigint,
    name text NOT NULL,
    stand_in boolean NOT NULL,
    abandoned boolean NOT NULL,
    finishing integer,
    present_until double precision NOT NULL,
    seen_hands integer DEFAULT 0 NOT NULL,
    seen_result boolean DEFAULT true NOT NULL,
    arrival integer DEFAULT 0 NOT NULL,
    first_hand integer DEFAULT 1 NOT NULL,
    timeouts integer DEFAULT 0 NOT NULL,
    declined boolean DEFAULT false NOT NULL,
    admitted boolean DEFAULT false NOT NULL,
    wants integer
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
INSERT INTO public.alembic_version VALUES
	('0007');
INSERT INTO public.devices VALUES
	('ace41d1e33e435cdbb2b231cd67cf93cb8c4228b8b12ce3446f9e1294831fbdc', 1, NULL),
	('d5917c86fbb35988d126f3a17257652e82662fae9d1ee0806bb42108848f7907', 2, NULL),
	('0ac7ab225d69aef3818f2b218db1bbf1f3433e558fb3a82925e35328201f2c53', 3, NULL),
	('b0783799f6c05dca597b919d946dc400d3e016b358d82a81981ea4f1b9582ec0', 4, NULL),
	('a1c3c9f3be7da0a06488a2b76ce875449525cf6d82a38ec5d847864ecfe3082b', 5, NULL),
	('719af293467c97683e41df887f45092923e7c5f9638a3a05bff09fb32667a7cd', 6, NULL),
	('c40b271e1932a1b295a1caa575c6682c8cbdb5431aa1b31c064453a4ea57890a', 1, 1804680320);
INSERT INTO public.games VALUES
	('fbac103fc5cbe4ee4ae5', 'shared', 'playing', 3, 1, 'medium', 50, '[]', '[]', NULL, NULL, NULL, NULL, NULL, 1804680320, 1804680320, 1804680320, NULL, NULL, false, false, NULL, NULL),
	('8847b78e840059c15fc2', 'public', 'playing', 17, NULL, 'hard', 50, '[]', '[]', NULL, NULL, NULL, NULL, NULL, 1804680318, 1804680318, 1804680318, 1804680338, NULL, false, true, 2, 577),
	('15a978dc8fb3abd840da', 'practice', 'playing', 2, 1, 'hard', NULL, '[]', '[]', '2027-03-08', NULL, NULL, NULL, NULL, 1804680320, 1804680320, 1804680320, NULL, NULL, false, false, NULL, NULL),
	('5e13986757459124160b', 'replay', 'playing', 1, 1, 'medium', NULL, '[]', '[]', NULL, NULL, NULL, '[22, 4, 0, 0]', NULL, 1804680320, 1804680320, 1804680320, NULL, '{"moves": "0:3D,4D,2H 1:AC,QS,QH 2:JC,TD,KS 3:KC,AD,AH 3:2C 0:AC 1:JC 2:KC 0:AS 1:KS 2:9S 3:JS 0:KD 1:QD 2:9D 3:5D 0:QS 1:TS 2:2S 3:5S 0:QC 1:3C 2:5C 3:TC 0:8S 1:7S 2:AH 3:3S 0:KH 1:TH 2:7H 3:JH 0:QH 1:9H 2:6H 3:4H 0:8D 1:TD 2:6D 3:4D 1:4S 2:AD 3:9C 0:7D 1:6S 2:4C 3:8C 0:7C 1:8H 2:3H 3:2H 0:5H 1:JD 2:2D 3:3D 0:6C", "at": 20, "source": "own", "hand_url": "/games/cf6316a3788f926e8fd7/hands/2"}', false, false, NULL, NULL),
	('817a96acc3b8815717f6', 'replay', 'over', 5, 1, 'medium', NULL, '[]', '[[25, 0, 0, 1]]', NULL, NULL, NULL, '[25, 0, 0, 1]', NULL, 1804680180, 1804680180, 1804680180, NULL, '{"moves": "0:4C,2D,4S 1:KD,AS,KH 2:QD,QS,KS 3:QC,KC,AH 2:2C 3:8C 0:AC 1:JC 0:AD 1:TD 2:KD 3:QD 0:KC 1:7C 2:9C 3:TC 0:QC 1:5C 2:AS 3:QS 0:JS 1:7S 2:TS 3:6S 0:9S 1:4S 2:8S 3:3S 0:6D 1:4D 2:7D 3:5D 2:5S 3:KS 0:AH 1:2S 3:2H 0:QH 1:JH 2:8H 0:TH 1:7H 2:4H 3:9H 0:6H 1:4C 2:3H 3:JD 0:6C 1:3C 2:KH 3:9D 0:5H 1:2D 2:8D 3:3D", "at": 40, "source": "own", "hand_url": "/games/cf6316a3788f926e8fd7/hands/1"}', false, false, NULL, NULL),
	('aaf1f7ece1746ecfefd1', 'imported', 'over', 2, 1, 'hard', NULL, '[]', '[[22, 4, 0, 0]]', NULL, NULL, NULL, NULL, NULL, 1804680260, 1804680260, 1804680260, NULL, NULL, false, false, NULL, NULL),
	('6f5330c612296a6d856a', 'practice', 'over', 44, 1, 'hard', NULL, '[]', '[[0, 21, 3, 2], [15, 3, 0, 8], [16, 2, 4, 4]]', '2027-03-09', NULL, NULL, NULL, NULL, 1804680120, 1804680120, 1804680120, NULL, NULL, false, false, NULL, NULL),
	('0da9d6003813ad863aeb', 'daily', 'over', 44, 1, 'hard', NULL, '[]', '[[25, 0, 0, 1], [15, 0, 11, 0], [24, 2, 0, 0]]', '2027-03-10', NULL, NULL, NULL, NULL, 1804680060, 1804680060, 1804680060, NULL, NULL, false, false, NULL, NULL),
	('cf6316a3788f926e8fd7', 'solo', 'over', 44, 1, 'medium', 50, '[]', '[[25, 0, 0, 1], [22, 4, 0, 0], [23, 0, 0, 3]]', NULL, NULL, NULL, NULL, NULL, 1804680000, 1804680000, 1804680000, NULL, NULL, false, false, NULL, NULL),
	('753abf7f375466dba8c6', 'public', 'over', 49, NULL, 'hard', 50, '[]', '[[24, 0, 1, 1], [22, 0, 4, 0], [23, 0, 0, 3]]', NULL, NULL, NULL, NULL, NULL, 1804680180, 1804680200, 1804680212, NULL, NULL, false, true, 1, 811),
	('e13eafe93364b4f14486', 'friends', 'playing', 37, NULL, 'easy', 100, '[]', '[[26, 26, 26, 0]]', NULL, 'TR8HRP', NULL, NULL, NULL, 1804680260, 1804680317, 1804680317, 1804680337, NULL, false, true, NULL, NULL),
	('9b55fe6901d254396a5e', 'solo', 'playing', 22, 1, 'easy', 50, '[]', '[[22, 0, 0, 4]]', NULL, NULL, NULL, NULL, NULL, 1804680319, 1804680319, 1804680319, NULL, NULL, true, false, NULL, NULL),
	('b9196a6785f51d48533b', 'solo', 'playing', 4, 1, 'hard', 50, '[]', '[]', NULL, NULL, NULL, NULL, NULL, 1804680319, 1804680319, 1804680319, NULL, NULL, false, false, NULL, NULL),
	('1be09670de70952c9e50', 'solo', 'playing', 5, 1, 'medium', 100, '[]', '[]', NULL, NULL, NULL, NULL, NULL, 1804680320, 1804680320, 1804680320, NULL, NULL, false, false, NULL, NULL),
	('3c0daf8ffe5216628437', 'solo', 'playing', 2, 1, 'easy', 50, '["jack_of_diamonds"]', '[]', NULL, NULL, NULL, NULL, NULL, 1804680320, 1804680320, 1804680320, NULL, NULL, false, false, NULL, NULL),
	('b4ad2', 'par', 'over', 42, NULL, 'hard', NULL, '[]', '[[4, 15, 0, 7], [15, 0, 11, 0], [0, 1, 19, 6]]', '2027-03-10', NULL, NULL, NULL, NULL, 1804680320, 1804680320, 1804680320, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.hand_results VALUES
	('cf6316a3788f926e8fd7', 1, 0, 1, 25, 1804680000),
	('cf6316a3788f926e8fd7', 2, 0, 1, 22, 1804680000),
	('cf6316a3788f926e8fd7', 3, 0, 1, 23, 1804680000),
	('0da9d6003813ad863aeb', 1, 0, 1, 25, 1804680060),
	('0da9d6003813ad863aeb', 2, 0, 1, 15, 1804680060),
	('0da9d6003813ad863aeb', 3, 0, 1, 24, 1804680060),
	('753abf7f375466dba8c6', 1, 0, 1, 24, 1804680200),
	('753abf7f375466dba8c6', 2, 0, 1, 22, 1804680200),
	('753abf7f375466dba8c6', 3, 0, 1, 23, 1804680200),
	('e13eafe93364b4f14486', 1, 0, 1, 26, 1804680260),
	('e13eafe93364b4f14486', 1, 1, 2, 26, 1804680260),
	('9b55fe6901d254396a5e', 1, 0, 1, 22, 1804680319);
INSERT INTO public.heartbeat VALUES
	(1, 1804680320);
INSERT INTO public.installation VALUES
	('18db02ad', 'a test''s secret');
INSERT INTO public.log VALUES
	('cf6316a3788f926e8fd7', 1, 0, 'deal:left:1:1000:4C,6C,AC,2D,6D,AD,4S,9S,JS,5H,6H,TH,QH/3C,5C,7C,JC,4D,TD,KD,2S,7S,AS,7H,JH,KH/2C,9C,7D,8D,QD,5S,8S,TS,QS,KS,3H,4H,8H/8C,TC,QC,KC,3D,5D,9D,JD,3S,6S,2H,9H,AH 1:KD,AS,KH 2:QD,QS,KS 3:QC,KC,AH', NULL),
	('cf6316a3788f926e8fd7', 1, 4, '0:2D,4C,4S 2:2C 3:8C', NULL),
	('cf6316a3788f926e8fd7', 1, 7, '0:AC 1:JC', NULL),
	('cf6316a3788f926e8fd7', 1, 9, '0:AD 1:TD 2:KD 3:QD', NULL),
	('cf6316a3788f926e8fd7', 1, 13, '0:KC 1:7C 2:9C 3:TC', NULL),
	('cf6316a3788f926e8fd7', 1, 17, '0:QC 1:5C 2:AS 3:QS', NULL),
	('cf6316a3788f926e8fd7', 1, 21, '0:JS 1:7S 2:TS 3:6S', NULL),
	('cf6316a3788f926e8fd7', 1, 25, '0:9S 1:4S 2:8S 3:3S', NULL),
	('cf6316a3788f926e8fd7', 1, 29, '0:6D 1:4D 2:7D 3:5D 2:5S 3:KS', NULL),
	('cf6316a3788f926e8fd7', 1, 35, '0:AH 1:2S 3:2H', NULL),
	('cf6316a3788f926e8fd7', 1, 38, '0:QH 1:JH 2:8H', NULL),
	('cf6316a3788f926e8fd7', 1, 41, '0:TH 1:7H 2:4H 3:9H', NULL),
	('cf6316a3788f926e8fd7', 1, 45, '0:6H 1:4C 2:3H 3:JD', NULL),
	('cf6316a3788f926e8fd7', 1, 49, '0:6C 1:3C 2:KH 3:9D', NULL),
	('cf6316a3788f926e8fd7', 1, 53, '0:5H 1:2D 2:8D 3:3D', '{"0": {"before": 0, "after": 35, "parts": [{"kind": "hand", "value": 10}, {"kind": "first_of_day", "value": 25}], "unlocked": []}}'),
	('cf6316a3788f926e8fd7', 2, 0, 'deal:right:73:2000:6C,7C,QC,3D,4D,7D,8D,KD,8S,AS,2H,5H,KH/3C,AC,JD,QD,4S,6S,7S,TS,QS,8H,9H,TH,QH/4C,5C,JC,2D,6D,9D,TD,2S,9S,KS,3H,6H,7H/2C,8C,9C,TC,KC,5D,AD,3S,5S,JS,4H,JH,AH 1:AC,QS,QH 2:JC,TD,KS 3:KC,AD,AH', NULL),
	('cf6316a3788f926e8fd7', 2, 4, '0:2H,3D,4D 3:2C', NULL),
	('cf6316a3788f926e8fd7', 2, 6, '0:AC 1:JC 2:KC', NULL),
	('cf6316a3788f926e8fd7', 2, 9, '0:AS 1:KS 2:9S 3:JS', NULL),
	('cf6316a3788f926e8fd7', 2, 13, '0:KD 1:QD 2:9D 3:5D', NULL),
	('cf6316a3788f926e8fd7', 2, 17, '0:QS 1:TS 2:2S 3:5S', NULL),
	('cf6316a3788f926e8fd7', 2, 21, '0:QC 1:3C 2:5C 3:TC', NULL),
	('cf6316a3788f926e8fd7', 2, 25, '0:8S 1:7S 2:AH 3:3S', NULL),
	('cf6316a3788f926e8fd7', 2, 29, '0:KH 1:TH 2:7H 3:JH', NULL),
	('cf6316a3788f926e8fd7', 2, 33, '0:QH 1:9H 2:6H 3:4H', NULL),
	('cf6316a3788f926e8fd7', 2, 37, '0:8D 1:TD 2:6D 3:4D 1:4S 2:AD 3:9C', NULL),
	('cf6316a3788f926e8fd7', 2, 44, '0:7D 1:6S 2:4C 3:8C', NULL),
	('cf6316a3788f926e8fd7', 2, 48, '0:7C 1:8H 2:3H 3:2H', NULL),
	('cf6316a3788f926e8fd7', 2, 52, '0:5H 1:JD 2:2D 3:3D', NULL),
	('cf6316a3788f926e8fd7', 2, 56, '0:6C', '{"0": {"before": 35, "after": 45, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}}'),
	('cf6316a3788f926e8fd7', 3, 0, 'deal:across:145:3000:3C,5C,6C,TC,QC,AC,7D,AD,AS,7H,8H,9H,AH/4C,KC,3D,5D,8D,9D,TD,3S,4S,QS,3H,TH,KH/7C,8C,JC,2D,6D,JD,KD,2S,7S,JS,4H,6H,JH/2C,9C,4D,QD,5S,6S,8S,9S,TS,KS,2H,5H,QH 1:KC,QS,KH 2:KD,JS,JH 3:QD,KS,QH', NULL),
	('cf6316a3788f926e8fd7', 3, 4, '0:3C,5C,6C 3:2C', NULL),
	('cf6316a3788f926e8fd7', 3, 6, '0:AC 1:4C 2:JC', NULL),
	('cf6316a3788f926e8fd7', 3, 9, '0:AS 1:KS 2:7S 3:QS', NULL),
	('cf6316a3788f926e8fd7', 3, 13, '0:AD 1:QD 2:JD 3:4D', NULL),
	('cf6316a3788f926e8fd7', 3, 17, '0:KD 1:TD 2:6D 3:KH', NULL),
	('cf6316a3788f926e8fd7', 3, 21, '0:AH 1:QH 2:6H 3:5H', NULL),
	('cf6316a3788f926e8fd7', 3, 25, '0:QC 1:TH 2:8C 3:9C', NULL),
	('cf6316a3788f926e8fd7', 3, 29, '0:JH 1:3H 2:4H 3:2H', NULL),
	('cf6316a3788f926e8fd7', 3, 33, '0:JS 1:4S 2:2S 3:TS', NULL),
	('cf6316a3788f926e8fd7', 3, 37, '0:TC 1:9D 2:7C 3:KC 3:5S', NULL),
	('cf6316a3788f926e8fd7', 3, 42, '0:9H 1:3S 2:6C 3:6S', NULL),
	('cf6316a3788f926e8fd7', 3, 46, '0:8H 1:8D 2:5C 3:8S', NULL),
	('cf6316a3788f926e8fd7', 3, 50, '0:7H 1:5D 2:3C 3:9S', NULL),
	('cf6316a3788f926e8fd7', 3, 54, '0:7D 1:3D 2:2D', '{"0": {"before": 45, "after": 55, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}}'),
	('0da9d6003813ad863aeb', 1, 0, 'deal:left:1:1000:6C,7C,AC,2D,8D,AD,2S,7S,9S,QS,KS,9H,TH/3C,8C,JC,QC,3D,7D,9D,4S,6H,7H,8H,JH,QH/KC,4D,5D,6D,TD,QD,3S,8S,JS,2H,4H,5H,KH/2C,4C,5C,9C,TC,JD,KD,5S,6S,TS,AS,3H,AH 1:3D,7D,9D 2:KC,QD,KH 3:JD,KD,AS', NULL),
	('0da9d6003813ad863aeb', 1, 4, '0:6C,7C,AC 3:2C', NULL),
	('0da9d6003813ad863aeb', 1, 6, '0:2D 1:AC 2:JS 1:4S 2:8S 3:TS', NULL),
	('0da9d6003813ad863aeb', 1, 12, '0:2S 3:5S', NULL),
	('0da9d6003813ad863aeb', 1, 14, '0:7S 1:QH 2:3S', NULL),
	('0da9d6003813ad863aeb', 1, 17, '0:8D 1:JH 2:7D 3:QD 3:6S', NULL),
	('0da9d6003813ad863aeb', 1, 22, '0:9S 1:8H 2:5H', NULL),
	('0da9d6003813ad863aeb', 1, 25, '0:JD 1:7H 2:TD 3:AH', NULL),
	('0da9d6003813ad863aeb', 1, 29, '0:KD 1:6H 2:9D 3:KH', NULL),
	('0da9d6003813ad863aeb', 1, 33, '0:AD 1:QC 2:6D 3:3H', NULL),
	('0da9d6003813ad863aeb', 1, 37, '0:QS 1:JC 2:4H 3:KC', NULL),
	('0da9d6003813ad863aeb', 1, 41, '0:KS 1:8C 2:2H 3:TC', NULL),
	('0da9d6003813ad863aeb', 1, 45, '0:AS 1:7C 2:5D 3:9C', NULL),
	('0da9d6003813ad863aeb', 1, 49, '0:9H 1:6C 2:4D 3:5C', NULL),
	('0da9d6003813ad863aeb', 1, 53, '0:TH 1:3C 2:3D 3:4C', '{"0": {"before": 55, "after": 65, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}}'),
	('0da9d6003813ad863aeb', 2, 0, 'deal:right:73:2000:8C,9C,QC,4D,JD,4S,5S,6S,KS,2H,5H,8H,QH/4C,7C,TC,AC,5D,6D,7D,2S,QS,4H,6H,9H,TH/2C,5C,2D,8D,TD,AD,3S,7S,8S,9S,7H,JH,KH/3C,6C,JC,KC,3D,9D,QD,KD,TS,JS,AS,3H,AH 1:TC,AC,QS 2:AD,JH,KH 3:KC,AS,AH', NULL),
	('0da9d6003813ad863aeb', 2, 4, '0:8C,9C,QC 2:2C 3:QC', NULL),
	('0da9d6003813ad863aeb', 2, 7, '0:TC 1:7C 3:TS', NULL),
	('0da9d6003813ad863aeb', 2, 10, '0:4S 1:2S 2:AS 2:7S 3:JS', NULL),
	('0da9d6003813ad863aeb', 2, 15, '0:5S 1:AD 3:QD', NULL),
	('0da9d6003813ad863aeb', 2, 18, '0:4D 1:7D 2:TD 3:3D', NULL),
	('0da9d6003813ad863aeb', 2, 22, '0:JD 1:6D 2:8D', NULL),
	('0da9d6003813ad863aeb', 2, 25, '0:AC 1:4C 2:KC 3:JC', NULL),
	('0da9d6003813ad863aeb', 2, 29, '0:6S 1:5D 2:9S 3:3H 2:3S 3:KD', NULL),
	('0da9d6003813ad863aeb', 2, 35, '0:QS 1:KH', NULL),
	('0da9d6003813ad863aeb', 2, 37, '0:KS 1:JH 2:8S 3:9D', NULL),
	('0da9d6003813ad863aeb', 2, 41, '0:2H 1:4H 2:7H 3:9C 2:5C 3:3C', NULL),
	('0da9d6003813ad863aeb', 2, 47, '0:5H 1:TH 2:AH 3:8C', NULL),
	('0da9d6003813ad863aeb', 2, 51, '0:8H 1:9H 2:2D 3:6C', NULL),
	('0da9d6003813ad863aeb', 2, 55, '0:QH 1:6H', '{"0": {"before": 65, "after": 75, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}}'),
	('0da9d6003813ad863aeb', 3, 0, 'deal:across:145:3000:2C,3C,8C,6D,AD,3S,5S,6S,TS,6H,TH,JH,KH/4C,6C,9C,QC,KC,4D,7D,9D,2S,JS,2H,8H,QH/5C,JC,AC,5D,8D,TD,QD,KD,QS,KS,4H,5H,9H/7C,TC,2D,3D,JD,4S,7S,8S,9S,AS,3H,7H,AH 1:9D,8H,QH 2:AC,QS,KS 3:7C,TC,AH', NULL),
	('0da9d6003813ad863aeb', 3, 4, '0:2C,3C,8C 2:2C 3:AS', NULL),
	('0da9d6003813ad863aeb', 3, 7, '0:AC 1:KC', NULL),
	('0da9d6003813ad863aeb', 3, 9, '0:6D 1:7D 2:KD 3:JD 2:3C 3:QH', NULL),
	('0da9d6003813ad863aeb', 3, 20, '0:3S 1:2S 2:JC 3:8S', NULL),
	('0da9d6003813ad863aeb', 3, 26, '0:6S 1:AH 2:8C', NULL),
	('0da9d6003813ad863aeb', 3, 33, '0:QS 1:2H 2:4H 3:8H', NULL),
	('0da9d6003813ad863aeb', 3, 41, '0:6H 1:9C 2:QD 3:3H', NULL),
	('0da9d6003813ad863aeb', 3, 49, '0:JH 1:6C 2:8D 3:3D', NULL),
	('6f5330c612296a6d856a', 1, 4, '0:QC,AC,2D 1:2C 2:TC 3:KD', NULL),
	('6f5330c612296a6d856a', 1, 11, '0:JC 1:7H 3:6D', NULL),
	('6f5330c612296a6d856a', 1, 18, '0:2H 1:9D 2:QH 2:2S 3:JS', NULL),
	('6f5330c612296a6d856a', 1, 26, '0:4D 1:QD 2:KS 1:5C 2:3C 3:QS', NULL),
	('6f5330c612296a6d856a', 1, 36, '0:4H 1:7C 2:6C 3:TS', NULL),
	('6f5330c612296a6d856a', 1, 44, '0:8H 1:9C 2:9S 3:6S', NULL),
	('6f5330c612296a6d856a', 1, 52, '0:JH 1:AC 2:3S 3:8D', NULL),
	('6f5330c612296a6d856a', 2, 4, '0:8C,TC,AC 3:2C', NULL),
	('6f5330c612296a6d856a', 2, 9, '0:3D 1:JD 2:KD 3:2D 2:8S 3:TS', NULL),
	('6f5330c612296a6d856a', 2, 20, '0:6D', NULL),
	('6f5330c612296a6d856a', 2, 25, '0:AD 1:7H 2:QD 3:5C', NULL),
	('6f5330c612296a6d856a', 2, 33, '0:3H 1:TH 2:9H 3:AC 1:3C 2:4H 3:KC', NULL),
	('6f5330c612296a6d856a', 2, 42, '0:JH 1:6C 2:2H 3:8C', NULL),
	('6f5330c612296a6d856a', 2, 50, '0:KH 1:7S 2:TD 3:JC', NULL),
	('6f5330c612296a6d856a', 3, 4, '0:3C,6C,7C 2:2C 3:5C', NULL),
	('6f5330c612296a6d856a', 3, 12, '0:2D 1:3H 2:2H 3:5H', NULL),
	('6f5330c612296a6d856a', 3, 18, '0:TH 1:QS 2:6H', NULL),
	('6f5330c612296a6d856a', 3, 26, '0:7D 1:TS 2:TD 2:9D 3:KD', NULL),
	('6f5330c612296a6d856a', 3, 34, '0:JH 1:KC 2:AH 2:5S 3:9H', NULL),
	('6f5330c612296a6d856a', 3, 43, '0:7S 1:JC 1:8C 2:7C 3:8D', NULL),
	('6f5330c612296a6d856a', 3, 52, '0:KS 1:TC 2:6S 3:4D', NULL),
	('817a96acc3b8815717f6', 1, 45, '0:6C 1:4C 2:KH 3:JD', NULL),
	('817a96acc3b8815717f6', 1, 53, '0:6H 1:2D 2:8D 3:3D', NULL),
	('753abf7f375466dba8c6', 1, 4, '0:2C,3D,3H 1:2C 2:KC 3:AC', NULL),
	('753abf7f375466dba8c6', 1, 10, '0:QS 1:TS 2:JS', NULL),
	('753abf7f375466dba8c6', 1, 17, '0:9D 1:3D 2:TD 3:AH 2:QC 3:TC', NULL),
	('753abf7f375466dba8c6', 1, 27, '0:QH 1:4S 3:6C', NULL),
	('753abf7f375466dba8c6', 1, 33, '0:9H 1:8H 2:4H 3:6H', NULL),
	('753abf7f375466dba8c6', 1, 41, '0:6D 1:JH 2:2D 3:2H', NULL),
	('753abf7f375466dba8c6', 1, 49, '0:5D 1:TH 2:2S 3:8S', NULL),
	('753abf7f375466dba8c6', 2, 4, '0:3C,4S,6C 1:2C 2:KC 3:6C', NULL),
	('753abf7f375466dba8c6', 2, 9, '0:QC 1:8C 2:JC 3:3C', NULL),
	('753abf7f375466dba8c6', 2, 19, '0:6S 1:AS 1:4C 2:9C 3:KH', NULL),
	('753abf7f375466dba8c6', 2, 25, '0:AH 1:4H 2:QH 3:8H', NULL),
	('753abf7f375466dba8c6', 2, 35, '0:TD 1:QS', NULL),
	('753abf7f375466dba8c6', 2, 41, '0:8D 1:JS 2:7H 3:3H', NULL),
	('753abf7f375466dba8c6', 2, 49, '0:6D 1:9S 2:7C 3:3S', NULL),
	('753abf7f375466dba8c6', 3, 4, '0:2D,2H,4D 3:2C', NULL),
	('753abf7f375466dba8c6', 3, 9, '0:AS 1:QS 2:TS 3:5S', NULL),
	('753abf7f375466dba8c6', 3, 20, '0:8S', NULL),
	('753abf7f375466dba8c6', 3, 25, '0:QC 1:4C 2:3C 3:KC 3:5C', NULL),
	('753abf7f375466dba8c6', 3, 33, '0:AH 1:7S 2:JH 3:QH', NULL),
	('753abf7f375466dba8c6', 3, 41, '0:7H 1:9S 2:6H 3:5H', NULL),
	('753abf7f375466dba8c6', 3, 50, '0:6D 1:KS 2:3H 3:TC', NULL),
	('e13eafe93364b4f14486', 1, 0, 'deal:left:1:1000:3C,5C,6C,8C,KC,AC,3D,TD,QD,7S,5H,7H,JH/QC,4D,6D,8D,2S,TS,JS,3H,4H,8H,9H,TH,KH/2C,4C,JC,7D,JD,4S,5S,6S,QS,KS,2H,6H,QH/7C,9C,TC,2D,5D,9D,KD,AD,3S,8S,9S,AS,AH 2:4C,JD,QH 3:2D,3S,9S', NULL),
	('e13eafe93364b4f14486', 1, 4, '1:QC,4D,6D 2:2C 3:TC', NULL),
	('e13eafe93364b4f14486', 1, 8, '1:3C 3:7C', NULL),
	('e13eafe93364b4f14486', 1, 11, '1:5C 2:QC', NULL),
	('e13eafe93364b4f14486', 1, 14, '1:6C 2:JC 3:4C', NULL),
	('e13eafe93364b4f14486', 1, 18, '1:8D 2:6D 3:JD 3:8S', NULL),
	('e13eafe93364b4f14486', 1, 23, '1:2S 2:4S 3:5D', NULL),
	('e13eafe93364b4f14486', 1, 27, '1:TS 2:4D 3:9C', NULL),
	('e13eafe93364b4f14486', 1, 31, '1:JS 2:QS 3:KD', NULL),
	('e13eafe93364b4f14486', 1, 35, '1:3H 2:7D 3:9D', NULL),
	('e13eafe93364b4f14486', 1, 39, '1:4H 2:KS 3:AS', NULL),
	('e13eafe93364b4f14486', 1, 43, '1:8H 2:6S 3:QH', NULL),
	('e13eafe93364b4f14486', 1, 47, '1:9H 2:6H 3:AD', NULL),
	('e13eafe93364b4f14486', 1, 51, '1:TH 2:5S 3:AH', NULL),
	('e13eafe93364b4f14486', 1, 55, '1:KH 2:2H', '{"0": {"before": 115, "after": 125, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}, "1": {"before": 0, "after": 35, "parts": [{"kind": "hand", "value": 10}, {"kind": "first_of_day", "value": 25}], "unlocked": []}}'),
	('e13eafe93364b4f14486', 2, 0, 'deal:right:73:2000:9C,TC,QC,4D,7D,TD,QD,5S,6S,KS,6H,TH,JH/2C,5C,7C,2D,6D,JD,AD,2S,TS,7H,8H,9H,QH/3C,6C,8C,AC,3D,5D,KD,4S,7S,2H,4H,KH,AH/4C,JC,KC,8D,9D,3S,8S,9S,JS,QS,AS,3H,5H 3:KC,3S,3H', NULL),
	('e13eafe93364b4f14486', 2, 3, '1:2C,5C,7C', NULL),
	('8847b78e840059c15fc2', 1, 1, '0:6C,3D,5D', NULL),
	('8847b78e840059c15fc2', 1, 3, '2:7C,9C,JC', NULL),
	('8847b78e840059c15fc2', 1, 5, '2:2C', NULL),
	('8847b78e840059c15fc2', 1, 7, '0:3C', NULL),
	('8847b78e840059c15fc2', 1, 9, '3:9C', NULL),
	('8847b78e840059c15fc2', 1, 11, '1:KC', NULL),
	('8847b78e840059c15fc2', 1, 13, '1:AC', NULL),
	('9b55fe6901d254396a5e', 1, 4, '0:3C,4C,AC 2:2C 3:8C', NULL),
	('9b55fe6901d254396a5e', 1, 9, '0:4D 1:8D 2:JD 3:TD 2:TS 3:9S', NULL),
	('9b55fe6901d254396a5e', 1, 16, '0:4D 1:8D 2:JD 3:TD 2:TS 3:9S', NULL),
	('9b55fe6901d254396a5e', 1, 27, '0:9D 2:4S 3:6S', NULL),
	('9b55fe6901d254396a5e', 1, 33, '0:QD 1:3D 2:AH', NULL),
	('9b55fe6901d254396a5e', 1, 40, '0:7S 1:JH 2:5S 3:KH', NULL),
	('9b55fe6901d254396a5e', 1, 48, '0:JS 1:6H 2:8H 3:5H', NULL),
	('9b55fe6901d254396a5e', 1, 56, '0:AS 1:5C 2:TC 3:TH', NULL),
	('9b55fe6901d254396a5e', 2, 4, '0:5C,8D,9D 3:2C', NULL),
	('9b55fe6901d254396a5e', 2, 12, '0:JD', NULL),
	('9b55fe6901d254396a5e', 2, 17, 'undo:4', NULL),
	('b9196a6785f51d48533b', 1, 4, '0:4C,TC,JC 2:2C 3:3C', NULL),
	('b9196a6785f51d48533b', 1, 12, '0:5S 3:9D', NULL),
	('1be09670de70952c9e50', 1, 4, '0:2C,9C,3D 1:2C 2:4C 3:3C', NULL),
	('1be09670de70952c9e50', 1, 9, '0:AC 1:JC 2:QC 3:8C', NULL),
	('3c0daf8ffe5216628437', 1, 0, 'deal:left:1:1000:4C,TC,AC,7D,8D,3S,TS,JS,AS,4H,6H,8H,AH/5C,9C,KC,2D,QD,2S,6S,8S,KS,3H,9H,TH,QH/6C,7C,8C,JC,3D,6D,JD,AD,4S,7S,9S,JH,KH/2C,3C,QC,4D,5D,9D,TD,KD,5S,QS,2H,5H,7H 1:5C,3H,QH 2:JC,6D,KH 3:5D,9D,2H', NULL),
	('0da9d6003813ad863aeb', 3, 15, '0:AD 1:QC 1:JS 2:9H 3:9S', NULL),
	('0da9d6003813ad863aeb', 3, 24, '0:5S 3:4S', NULL),
	('0da9d6003813ad863aeb', 3, 29, '0:TS 1:4D 2:5H 3:7S', NULL),
	('0da9d6003813ad863aeb', 3, 37, '0:KS 1:TC 2:5C 3:7H', NULL),
	('0da9d6003813ad863aeb', 3, 45, '0:TH 1:7C 2:TD 3:9D', NULL),
	('0da9d6003813ad863aeb', 3, 53, '0:KH 1:4C 2:5D 3:2D', '{"0": {"before": 75, "after": 85, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}}'),
	('6f5330c612296a6d856a', 1, 0, 'deal:left:1:1000:QC,AC,2D,3D,4D,5D,2H,4H,6H,8H,TH,JH,KH/2C,5C,7C,8C,9C,9D,JD,QD,AD,KS,7H,QH,AH/3C,6C,TC,6D,TD,KD,2S,3S,4S,7S,9S,5H,9H/4C,JC,KC,7D,8D,5S,6S,8S,TS,JS,QS,AS,3H 1:KS,QH,AH 2:6D,TD,KD 3:4C,JC,KC', NULL),
	('6f5330c612296a6d856a', 1, 8, '0:4C 2:7S 3:AS', NULL),
	('6f5330c612296a6d856a', 1, 14, '0:3D 1:2D 2:AH 3:3H', NULL),
	('6f5330c612296a6d856a', 1, 23, '0:KC 1:AD 3:7D', NULL),
	('6f5330c612296a6d856a', 1, 32, '0:5D 1:JD 2:9H 3:TD', NULL),
	('6f5330c612296a6d856a', 1, 40, '0:6H 1:8C 2:5H 3:8S', NULL),
	('6f5330c612296a6d856a', 1, 48, '0:TH 1:QC 2:4S 3:5S', NULL),
	('6f5330c612296a6d856a', 1, 56, '0:KH', NULL),
	('6f5330c612296a6d856a', 2, 0, 'deal:right:73:2000:8C,TC,AC,3D,6D,8D,6S,AS,3H,6H,JH,QH,AH/3C,QC,4D,JD,AD,4S,7S,9S,JS,QS,7H,8H,KH/6C,9C,5D,7D,9D,TD,2S,3S,8S,2H,4H,9H,TH/2C,4C,5C,7C,JC,KC,2D,QD,KD,5S,TS,KS,5H 1:QC,AD,KH 2:6C,9C,TH 3:QD,KD,KS', NULL),
	('6f5330c612296a6d856a', 2, 6, '0:QC 1:9C 2:KS', NULL),
	('6f5330c612296a6d856a', 2, 15, '0:6S 1:JS 1:4D 2:5D 3:5H', NULL),
	('6f5330c612296a6d856a', 2, 21, '0:8D 1:QS 2:7D 3:4C', NULL),
	('6f5330c612296a6d856a', 2, 29, '0:AS 1:9S 2:3S 3:5S', NULL),
	('6f5330c612296a6d856a', 2, 40, '0:6H 3:7C', NULL),
	('6f5330c612296a6d856a', 2, 46, '0:QH 1:8H 2:2S 3:TC', NULL),
	('6f5330c612296a6d856a', 2, 54, '0:AH 1:4S 2:9D', NULL),
	('6f5330c612296a6d856a', 3, 0, 'deal:across:145:3000:3C,6C,7C,2D,5D,7D,2S,4S,7S,9S,4H,TH,JH/4C,9C,TC,KC,4D,AD,3S,8S,TS,JS,QS,3H,QH/2C,QC,9D,TD,JD,5S,6S,KS,AS,2H,6H,KH,AH/5C,8C,JC,AC,3D,6D,8D,QD,KD,5H,7H,8H,9H 1:4D,AD,QH 2:QC,KS,AS 3:8C,JC,AC', NULL),
	('6f5330c612296a6d856a', 3, 7, '0:QC 1:AC 1:4C 2:3C 3:QH', NULL),
	('6f5330c612296a6d856a', 3, 16, '0:4H 3:7H', NULL),
	('6f5330c612296a6d856a', 3, 21, '0:5D 1:JS 2:JD 3:AD 3:3D', NULL),
	('6f5330c612296a6d856a', 3, 31, '0:2S 1:8S 3:8H', NULL),
	('6f5330c612296a6d856a', 3, 39, '0:4S 1:3S 2:6C 3:QD', NULL),
	('6f5330c612296a6d856a', 3, 48, '0:9S 1:9C 2:KH 3:6D', NULL),
	('6f5330c612296a6d856a', 3, 56, '0:AS', NULL),
	('817a96acc3b8815717f6', 1, 0, 'deal:left:1:1000:4C,6C,AC,2D,6D,AD,4S,9S,JS,5H,6H,TH,QH/3C,5C,7C,JC,4D,TD,KD,2S,7S,AS,7H,JH,KH/2C,9C,7D,8D,QD,5S,8S,TS,QS,KS,3H,4H,8H/8C,TC,QC,KC,3D,5D,9D,JD,3S,6S,2H,9H,AH 0:4C,2D,4S 1:KD,AS,KH 2:QD,QS,KS 3:QC,KC,AH 2:2C 3:8C 0:AC 1:JC 0:AD 1:TD 2:KD 3:QD 0:KC 1:7C 2:9C 3:TC 0:QC 1:5C 2:AS 3:QS 0:JS 1:7S 2:TS 3:6S 0:9S 1:4S 2:8S 3:3S 0:6D 1:4D 2:7D 3:5D 2:5S 3:KS 0:AH 1:2S 3:2H 0:QH 1:JH 2:8H 0:TH 1:7H 2:4H 3:9H', NULL),
	('817a96acc3b8815717f6', 1, 49, '0:5H 1:3C 2:3H 3:9D', NULL),
	('753abf7f375466dba8c6', 1, 0, 'deal:left:1:1000:2C,4C,8C,9C,JC,3D,5D,7D,AD,QS,3H,5H,9H/2D,8D,TD,JD,3S,4S,TS,AS,7H,8H,TH,JH,KH/3C,5C,QC,KC,4D,QD,KD,2S,7S,JS,KS,4H,AH/6C,7C,TC,AC,6D,9D,5S,6S,8S,9S,2H,6H,QH 2:KD,KS,AH 3:6D,9D,QH', NULL),
	('753abf7f375466dba8c6', 1, 3, '1:2D,8D,TD', NULL),
	('753abf7f375466dba8c6', 1, 8, '0:JC 3:5S', NULL),
	('753abf7f375466dba8c6', 1, 13, '0:AD 1:JD 2:QD 3:KD', NULL),
	('753abf7f375466dba8c6', 1, 23, '0:9C 1:AS 2:7S 3:KS', NULL),
	('753abf7f375466dba8c6', 1, 30, '0:8C 1:3S 2:5C', NULL),
	('753abf7f375466dba8c6', 1, 37, '0:7D 1:KH 2:4D 3:7C', NULL),
	('753abf7f375466dba8c6', 1, 45, '0:5H 1:3H 2:8D 3:9S', NULL),
	('753abf7f375466dba8c6', 1, 53, '0:4C 1:7H 2:3C 3:6S', '{"0": {"before": 85, "after": 95, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}}'),
	('753abf7f375466dba8c6', 2, 0, 'deal:right:73:2000:3C,6C,TC,QC,AC,6D,7D,TD,JD,4S,6S,TH,AH/2C,4C,8C,5D,8D,9D,5S,9S,TS,JS,KS,2H,4H/5C,7C,JC,4D,KD,7S,QS,AS,6H,7H,9H,JH,QH/9C,KC,2D,3D,QD,AD,2S,3S,8S,3H,5H,8H,KH 1:5D,8D,9D 2:KD,QS,AS 3:9C,KC,AD', NULL),
	('753abf7f375466dba8c6', 2, 8, '0:AC', NULL),
	('753abf7f375466dba8c6', 2, 13, '0:JD 1:KD 2:AD 3:QD 2:7S 3:8S', NULL),
	('753abf7f375466dba8c6', 2, 24, '0:TC', NULL),
	('753abf7f375466dba8c6', 2, 29, '0:TH 1:2H 2:JH 3:5H 2:4D 3:3D', NULL),
	('753abf7f375466dba8c6', 2, 37, '0:9D 1:KS 2:9H 3:2D', NULL),
	('753abf7f375466dba8c6', 2, 45, '0:7D 1:TS 2:6H 3:4S', NULL),
	('753abf7f375466dba8c6', 2, 53, '0:5D 1:5S 2:5C 3:2S', '{"0": {"before": 95, "after": 105, "parts": [{"kind": "hand", "value": 10}], "unlocked": [{"kind": "rank", "id": "sprout"}]}}'),
	('753abf7f375466dba8c6', 3, 0, 'deal:across:145:3000:7C,8C,QC,2D,4D,6D,TD,QD,8S,AS,2H,7H,AH/4C,6C,TC,3D,7D,9D,6S,7S,9S,JS,QS,9H,TH/3C,9C,AC,5D,KD,2S,4S,TS,3H,4H,6H,8H,JH/2C,5C,JC,KC,8D,JD,AD,3S,5S,KS,5H,QH,KH 1:TC,9H,TH 2:AC,5D,KD 3:AD,KS,KH', NULL),
	('753abf7f375466dba8c6', 3, 6, '0:AC 1:6C 2:9C', NULL),
	('753abf7f375466dba8c6', 3, 13, '0:KD 1:AD 2:4D 3:JD 1:6S 2:4S 3:3S', NULL),
	('753abf7f375466dba8c6', 3, 21, '0:QD 1:9D 2:2D 3:8D', NULL),
	('753abf7f375466dba8c6', 3, 30, '0:8C 1:KH 2:8H', NULL),
	('753abf7f375466dba8c6', 3, 37, '0:TD 1:7D 2:4H 3:9H', NULL),
	('753abf7f375466dba8c6', 3, 45, '0:7C 1:JS 2:2S 3:JC 3:TH', NULL),
	('753abf7f375466dba8c6', 3, 54, '0:5D 1:3D 2:2H', '{"0": {"before": 105, "after": 115, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}}'),
	('aaf1f7ece1746ecfefd1', 1, 0, 'deal:right:1:1000:6C,7C,QC,3D,4D,7D,8D,KD,8S,AS,2H,5H,KH/3C,AC,JD,QD,4S,6S,7S,TS,QS,8H,9H,TH,QH/4C,5C,JC,2D,6D,9D,TD,2S,9S,KS,3H,6H,7H/2C,8C,9C,TC,KC,5D,AD,3S,5S,JS,4H,JH,AH 0:3D,4D,2H 1:AC,QS,QH 2:JC,TD,KS 3:KC,AD,AH 3:2C 0:AC 1:JC 2:KC 0:AS 1:KS 2:9S 3:JS 0:KD 1:QD 2:9D 3:5D 0:QS 1:TS 2:2S 3:5S 0:QC 1:3C 2:5C 3:TC 0:8S 1:7S 2:AH 3:3S 0:KH 1:TH 2:7H 3:JH 0:QH 1:9H 2:6H 3:4H 0:8D 1:TD 2:6D 3:4D 1:4S 2:AD 3:9C 0:7D 1:6S 2:4C 3:8C 0:7C 1:8H 2:3H 3:2H 0:5H 1:JD 2:2D 3:3D 0:6C', NULL),
	('e13eafe93364b4f14486', 1, 3, '0:3C,5C,6C', NULL),
	('e13eafe93364b4f14486', 1, 7, '0:8C', NULL),
	('e13eafe93364b4f14486', 1, 10, '0:KC', NULL),
	('e13eafe93364b4f14486', 1, 13, '0:AC', NULL),
	('e13eafe93364b4f14486', 1, 17, '0:2D', NULL),
	('e13eafe93364b4f14486', 1, 22, '0:3S', NULL),
	('e13eafe93364b4f14486', 1, 26, '0:3D', NULL),
	('e13eafe93364b4f14486', 1, 30, '0:TD', NULL),
	('e13eafe93364b4f14486', 1, 34, '0:QD', NULL),
	('e13eafe93364b4f14486', 1, 38, '0:7S', NULL),
	('e13eafe93364b4f14486', 1, 42, '0:9S', NULL),
	('e13eafe93364b4f14486', 1, 46, '0:5H', NULL),
	('e13eafe93364b4f14486', 1, 50, '0:7H', NULL),
	('e13eafe93364b4f14486', 1, 54, '0:JH', NULL),
	('e13eafe93364b4f14486', 2, 2, '0:9C,TC,QC', NULL),
	('e13eafe93364b4f14486', 2, 4, '2:KD,KH,AH', NULL),
	('8847b78e840059c15fc2', 1, 0, 'deal:left:1:1000:6C,3D,5D,7D,TD,JD,QS,5H,9H,TH,JH,KH,AH/2C,5C,TC,KC,AC,4D,AD,3S,5S,6S,2H,8H,QH/7C,9C,JC,2D,8D,9D,4S,7S,8S,TS,JS,3H,7H/3C,4C,8C,QC,6D,QD,KD,2S,9S,KS,AS,4H,6H', NULL),
	('8847b78e840059c15fc2', 1, 2, '1:2C,5C,TC', NULL),
	('8847b78e840059c15fc2', 1, 4, '3:3C,4C,8C', NULL),
	('8847b78e840059c15fc2', 1, 6, '3:7C', NULL),
	('8847b78e840059c15fc2', 1, 8, '1:6C', NULL),
	('8847b78e840059c15fc2', 1, 10, '0:4C', NULL),
	('8847b78e840059c15fc2', 1, 12, '2:5C', NULL),
	('9b55fe6901d254396a5e', 1, 0, 'deal:left:1:1000:3C,4C,AC,4D,QD,KD,2S,3S,7S,8S,JS,QS,3H/2C,5C,9C,TC,3D,8D,4S,KS,4H,6H,9H,JH,QH/6C,7C,QC,KC,6D,TD,JD,5S,TS,2H,8H,TH,AH/8C,JC,2D,5D,7D,9D,AD,6S,9S,AS,5H,7H,KH 1:2C,TC,4S 2:6D,TD,TH 3:JC,9D,AS', NULL),
	('9b55fe6901d254396a5e', 1, 7, '0:JC 1:9C', NULL),
	('9b55fe6901d254396a5e', 1, 15, 'undo:6', NULL),
	('9b55fe6901d254396a5e', 1, 22, '0:2S 1:KS 1:3C 2:6C 3:AD', NULL),
	('9b55fe6901d254396a5e', 1, 30, '0:3S 1:AC 3:5D', NULL),
	('9b55fe6901d254396a5e', 1, 36, '0:KD 1:QH 2:KC 3:7D', NULL),
	('9b55fe6901d254396a5e', 1, 44, '0:8S 1:9H 2:QC 3:6D', NULL),
	('9b55fe6901d254396a5e', 1, 52, '0:QS 1:4C 2:7C 3:2D', NULL),
	('9b55fe6901d254396a5e', 1, 60, '0:3H 1:4H 2:2H 3:7H', '{"0": {"before": 125, "after": 135, "parts": [{"kind": "hand", "value": 10}], "unlocked": []}}'),
	('9b55fe6901d254396a5e', 2, 0, 'deal:right:81:2000:5C,8D,9D,AD,2S,JS,AS,6H,7H,8H,9H,JH,QH/3C,QC,4D,5D,JD,QD,4S,5S,9S,QS,KS,5H,TH/7C,9C,JC,KC,AC,2D,3D,6D,KD,3S,6S,2H,4H/2C,4C,6C,8C,TC,7D,TD,7S,8S,TS,3H,KH,AH 1:3C,JD,4S 2:2D,KD,4H 3:7D,8S,TS', NULL),
	('9b55fe6901d254396a5e', 2, 6, '0:3C 1:QC 2:7C 1:2D 2:3D 3:8D', NULL),
	('9b55fe6901d254396a5e', 2, 13, '0:AD 1:KD 2:6D 3:TD', NULL),
	('b9196a6785f51d48533b', 1, 0, 'deal:left:1:1000:4C,TC,JC,KC,KD,AD,5S,6S,6H,7H,9H,JH,KH/2D,4D,5D,7D,8D,JD,QD,7S,TS,JS,5H,QH,AH/2C,5C,6C,7C,QC,AC,6D,9D,TD,2S,4S,3H,4H/3C,8C,9C,3D,3S,8S,9S,QS,KS,AS,2H,8H,TH 1:5H,QH,AH 2:6D,9D,TD 3:8C,9C,TH', NULL),
	('b9196a6785f51d48533b', 1, 7, '0:8C 1:JC 1:TS 2:4S 3:AS', NULL),
	('1be09670de70952c9e50', 1, 0, 'deal:left:1:1000:2C,9C,3D,9D,6S,TS,KS,3H,4H,TH,JH,KH,AH/TC,JC,QC,4D,8D,TD,QD,AD,2S,5S,JS,6H,8H/4C,6D,7D,KD,3S,4S,7S,8S,9S,QS,AS,5H,QH/3C,5C,6C,7C,8C,KC,AC,2D,5D,JD,2H,7H,9H 1:QC,QD,AD 2:KD,QS,AS 3:KC,AC,JD', NULL),
	('1be09670de70952c9e50', 1, 8, '0:KC', NULL),
	('1be09670de70952c9e50', 1, 13, '0:9D 1:8D 2:7D 3:5D', NULL),
	('3c0daf8ffe5216628437', 1, 4, '0:4C,TC,AC 3:2C', NULL),
	('15a978dc8fb3abd840da', 1, 0, 'deal:left:1:1000:2C,4C,9C,3D,4D,3S,4S,6S,7S,KS,AS,3H,6H/3C,5C,8C,QC,AC,5D,TD,QD,2S,QS,7H,9H,JH/6C,7C,TC,2D,7D,8D,KD,AD,5H,8H,TH,KH,AH/JC,KC,6D,9D,JD,5S,8S,9S,TS,JS,2H,4H,QH 1:TD,QD,QS 2:6C,7C,TC 3:JC,KC,QH', NULL),
	('5e13986757459124160b', 1, 0, 'deal:right:1:1000:6C,7C,QC,3D,4D,7D,8D,KD,8S,AS,2H,5H,KH/3C,AC,JD,QD,4S,6S,7S,TS,QS,8H,9H,TH,QH/4C,5C,JC,2D,6D,9D,TD,2S,9S,KS,3H,6H,7H/2C,8C,9C,TC,KC,5D,AD,3S,5S,JS,4H,JH,AH 0:3D,4D,2H 1:AC,QS,QH 2:JC,TD,KS 3:KC,AD,AH 3:2C 0:AC 1:JC 2:KC 0:AS 1:KS 2:9S 3:JS 0:KD 1:QD 2:9D 3:5D 0:QS 1:TS 2:2S 3:5S 0:QC 1:3C 2:5C 3:TC', NULL),
	('fbac103fc5cbe4ee4ae5', 1, 0, 'deal:left:1:1000:6C,JC,QC,AC,2D,3D,6D,7D,AD,2S,9S,JS,4H/4C,4D,8D,TD,QD,3S,6S,7S,2H,5H,8H,9H,QH/5C,7C,8C,KC,5D,9D,KD,4S,8S,TS,KS,7H,KH/2C,3C,9C,TC,JD,5S,QS,AS,3H,6H,TH,JH,AH 2:KD,KS,KH 3:QS,AS,AH', NULL),
	('fbac103fc5cbe4ee4ae5', 1, 3, '0:6C,JC,QC', NULL),
	('15a978dc8fb3abd840da', 1, 4, '0:2C,4C,9C 1:2C 2:AD 3:TC', NULL),
	('b4ad2', 1, 0, 'deal:left:1:1000:6C,7C,AC,2D,8D,AD,2S,7S,9S,QS,KS,9H,TH/3C,8C,JC,QC,3D,7D,9D,4S,6H,7H,8H,JH,QH/KC,4D,5D,6D,TD,QD,3S,8S,JS,2H,4H,5H,KH/2C,4C,5C,9C,TC,JD,KD,5S,6S,TS,AS,3H,AH 1:3D,7D,9D 2:KC,QD,KH 3:JD,KD,AS 0:8D,9H,TH 3:2C 0:7C 1:QC 2:JS 1:4S 2:8S 3:TS 0:AS 0:2D 1:8D 2:TD 3:QD 3:5S 0:KS 1:JC 2:3S 0:9S 1:8C 2:5H 3:6S 0:AC 1:3C 2:4H 3:KC 0:AD 1:QH 2:9D 3:AH 0:6C 1:6H 2:2H 3:TC 3:3H 0:QS 1:JH 2:7D 1:7H 2:6D 3:KH 0:KD 3:4C 0:JD 1:TH 2:5D 3:5C 0:7S 1:9H 2:4D 3:9C 0:2S 1:8H 2:3D', NULL),
	('b4ad2', 2, 0, 'deal:right:73:2000:8C,9C,QC,4D,JD,4S,5S,6S,KS,2H,5H,8H,QH/4C,7C,TC,AC,5D,6D,7D,2S,QS,4H,6H,9H,TH/2C,5C,2D,8D,TD,AD,3S,7S,8S,9S,7H,JH,KH/3C,6C,JC,KC,3D,9D,QD,KD,TS,JS,AS,3H,AH 1:TC,AC,QS 2:AD,JH,KH 3:KC,AS,AH 0:8C,9C,QC 2:2C 3:QC 0:AC 1:7C 0:TC 1:4C 2:KC 3:JC 2:7S 3:JS 0:6S 1:2S 3:TS 0:5S 1:AD 2:AS 2:3S 3:KD 0:4S 1:KH 0:JD 1:7D 2:TD 3:QD 3:3H 0:2H 1:4H 2:AH 2:8S 3:9D 0:KS 1:6D 0:4D 1:5D 2:8D 3:3D 2:9S 3:9C 0:QS 1:JH 0:5H 1:6H 2:7H 3:8C 2:5C 3:3C 0:QH 1:TH 2:2D 3:6C 0:8H 1:9H', NULL),
	('b4ad2', 3, 0, 'deal:across:145:3000:2C,3C,8C,6D,AD,3S,5S,6S,TS,6H,TH,JH,KH/4C,6C,9C,QC,KC,4D,7D,9D,2S,JS,2H,8H,QH/5C,JC,AC,5D,8D,TD,QD,KD,QS,KS,4H,5H,9H/7C,TC,2D,3D,JD,4S,7S,8S,9S,AS,3H,7H,AH 1:9D,8H,QH 2:AC,QS,KS 3:7C,TC,AH 0:6D,AD,JH 0:2C 1:KC 2:JC 3:AS 1:JS 2:JH 3:9S 0:TS 1:2S 2:9H 3:4S 0:3S 3:7S 0:6S 1:AH 2:5C 3:8S 0:5S 1:7D 2:5H 3:2D 0:QS 1:4D 2:AD 2:5D 3:JD 0:KH 1:2H 3:3D 0:TH 1:QC 2:KD 2:6D 3:9D 0:6H 1:TC 3:3H 0:AC 1:9C 2:4H 2:8D 3:QH 0:8C 1:7C 2:TD 3:8H 0:KS 1:6C 2:QD 3:7H 0:3C 1:4C', NULL);
INSERT INTO public.mistakes VALUES
	(1, 'fe0a7b8aef4b', 'pass', '{"key": "fe0a7b8aef4b", "theme": "pass", "difficulty": null, "position": {"seat": 0, "passing": "left", "hand": ["4C", "6C", "AC", "2D", "6D", "AD", "4S", "9S", "JS", "5H", "6H", "TH", "QH"], "passed": [], "received": [], "plays": [], "totals": [0, 0, 0, 0], "target": 50, "rules": {"jack_of_diamonds": false, "queen_breaks_hearts": false, "points_on_first_trick": false, "moon_subtracts": false}}, "accepted": [["6D", "TH", "QH"]], "choice": {"at": null, "trick": null, "cards": ["4C", "2D", "4S"], "best": ["6D", "TH", "QH"], "loss": 5.0, "cost": 5, "mistake": true, "verdict": "mistake", "headline": [{"kind": "pass_mistake", "cards": ["4C", "2D", "4S"], "points": 5}], "reason": [{"kind": "pass_instead", "cards": ["6D", "TH", "QH"]}, {"kind": "pass_thrown_in_to_the_queen", "cards": ["6D", "TH", "QH"], "count": 1, "total": 10, "rival_count": 3, "rival": ["4C", "2D", "4S"]}], "note": [{"kind": "pass_hint_is_as_good", "cards": ["6H", "TH", "QH"]}], "options": [{"cards": ["6D", "TH", "QH"], "points": 7.62, "loss": 0.0, "score": 9.85, "moon": 0.0}, {"cards": ["AD", "TH", "QH"], "points": 7.65, "loss": 0.04, "score": 10.12, "moon": 0.0}, {"cards": ["6C", "TH", "QH"], "points": 7.69, "loss": 0.07, "score": 9.89, "moon": 0.0}, {"cards": ["AC", "TH", "QH"], "points": 7.77, "loss": 0.16, "score": 10.31, "moon": 0.0}, {"cards": ["6H", "TH", "QH"], "points": 8.07, "loss": 0.46, "score": 10.44, "moon": 0.01}, {"cards": ["6C", "AC", "TH"], "points": 8.09, "loss": 0.47, "score": 10.56, "moon": 0.01}, {"cards": ["6C", "AC", "QH"], "points": 8.12, "loss": 0.5, "score": 10.76, "moon": 0.0}, {"cards": ["6C", "AD", "QH"], "points": 8.3, "loss": 0.69, "score": 10.95, "moon": 0.0}, {"cards": ["4C", "2D", "4S"], "points": 12.62, "loss": 5.0, "score": 15.02, "moon": 0.01}]}}', 0, 1804680260),
	(1, 'a9ca627a69e4', 'endings', '{"key": "a9ca627a69e4", "theme": "endings", "difficulty": null, "position": {"seat": 0, "passing": "left", "hand": ["6C", "5H", "6H", "TH"], "passed": ["4C", "2D", "4S"], "received": ["QC", "KC", "AH"], "plays": [[2, "2C"], [3, "8C"], [0, "AC"], [1, "JC"], [0, "AD"], [1, "TD"], [2, "KD"], [3, "QD"], [0, "KC"], [1, "7C"], [2, "9C"], [3, "TC"], [0, "QC"], [1, "5C"], [2, "AS"], [3, "QS"], [0, "JS"], [1, "7S"], [2, "TS"], [3, "6S"], [0, "9S"], [1, "4S"], [2, "8S"], [3, "3S"], [0, "6D"], [1, "4D"], [2, "7D"], [3, "5D"], [2, "5S"], [3, "KS"], [0, "AH"], [1, "2S"], [3, "2H"], [0, "QH"], [1, "JH"], [2, "8H"]], "totals": [0, 0, 0, 0], "target": 50, "rules": {"jack_of_diamonds": false, "queen_breaks_hearts": false, "points_on_first_trick": false, "moon_subtracts": false}}, "accepted": [["6H"], ["5H"]], "choice": {"at": 36, "trick": 10, "cards": ["TH"], "best": ["6H"], "loss": 2.98, "cost": 3, "mistake": true, "verdict": "mistake", "headline": [{"kind": "play_mistake", "cards": ["TH"], "points": 3, "trick": 10}], "reason": [{"kind": "is_low", "card": "6H", "suit": 3, "count": 3, "total": 5}, {"kind": "points_fall_now", "cards": ["6H"], "count": 2, "total": 10, "rival_count": 8, "rival": ["TH"]}], "note": [], "options": [{"cards": ["6H"], "points": 18.64, "loss": 0.0, "score": 18.64, "moon": 0.0}, {"cards": ["5H"], "points": 18.64, "loss": 0.0, "score": 18.64, "moon": 0.0}, {"cards": ["6C"], "points": 20.2, "loss": 1.55, "score": 20.2, "moon": 0.0}, {"cards": ["TH"], "points": 21.63, "loss": 2.98, "score": 21.63, "moon": 0.0}]}}', 0, 1804680860);
INSERT INTO public.probe VALUES
	(1, '\x70616464696e67');
INSERT INTO public.profiles VALUES
	(1, 'Zoë 🦊', 1804680000, true, 'mossy-stump', 'acorn', '{"tap": "twice"}', '2ea78c3316c7bb513202d9b73fda960a52ef03e94bad10c9ce3369871185e5d7', 135, 11, 251, 0, 0, 1, '2027-03-10', '{"medium": 1, "hard": 1}', '{"medium": 0, "hard": 0}', -26, 'medium', 1804680000, '{"mean": 352.38375610726075, "deviation": 310.2483273977087}'),
	(3, 'Cy', 1804680260, true, 'mossy-stump', 'acorn', '{}', NULL, 0, 0, 0, 0, 0, 0, NULL, '{}', '{}', NULL, NULL, NULL, NULL),
	(4, 'Di', 1804680317, true, 'mossy-stump', 'acorn', '{}', NULL, 0, 0, 0, 0, 0, 0, NULL, '{}', '{}', NULL, NULL, NULL, NULL),
	(5, 'Nimble Otter', 1804680318, false, 'mossy-stump', 'acorn', '{}', NULL, 0, 0, 0, 0, 0, 0, NULL, '{}', '{}', NULL, NULL, NULL, NULL),
	(6, 'Dappled Finch', 1804680318, false, 'mossy-stump', 'acorn', '{}', NULL, 0, 0, 0, 0, 0, 0, NULL, '{}', '{}', NULL, NULL, NULL, NULL),
	(2, 'Guest 1', 1804680180, true, 'mossy-stump', 'acorn', '{}', NULL, 35, 1, 26, 0, 0, 1, '2027-03-10', '{}', '{}', NULL, NULL, NULL, '{"mean": 1026.9462065823732, "deviation": 387.79056793696105}');
INSERT INTO public.puzzle_attempts VALUES
	(1, 1, '286e22dd1b1e', 1, false, '["6D"]', true, 1804680260),
	(1, 2, '806b1262c467', 1, false, '["TS"]', false, 1804680260),
	(1, 3, 'a9ca627a69e4', 1, true, '["6C"]', false, 1804680260);
INSERT INTO public.rated_hands VALUES
	(1, 'cf6316a3788f926e8fd7', 1, false, 1225, false, -185.0644124993928, 1314.9355875006072, 1804680000),
	(1, 'cf6316a3788f926e8fd7', 2, false, 1225, false, -137.06756885216487, 1177.8680186484423, 1804680000),
	(1, 'cf6316a3788f926e8fd7', 3, false, 1225, false, -129.18984719196897, 1048.6781714564734, 1804680000),
	(1, '0da9d6003813ad863aeb', 1, false, 1500, false, -115.35378678221309, 933.3243846742603, 1804680060),
	(1, '0da9d6003813ad863aeb', 2, false, 1500, false, -31.985047680682783, 901.3393369935775, 1804680060),
	(1, '0da9d6003813ad863aeb', 3, false, 1500, false, -90.34098906550412, 810.9983479280734, 1804680060),
	(2, '753abf7f375466dba8c6', 1, false, 1270.3327826426912, true, -191.19676926119314, 1308.8032307388069, 1804680200),
	(1, '753abf7f375466dba8c6', 1, false, 1500, false, -82.17254810605027, 728.8257998220231, 1804680200),
	(1, '753abf7f375466dba8c6', 2, false, 1500, false, -62.68735682723468, 666.1384429947884, 1804680200),
	(1, '753abf7f375466dba8c6', 3, false, 1500, false, -63.61458214021354, 602.5238608545749, 1804680200),
	(1, 'e13eafe93364b4f14486', 1, false, 902.9344102462688, false, -25.314961176302745, 577.2088996782721, 1804680260),
	(2, 'e13eafe93364b4f14486', 1, false, 667.5079536181917, false, -98.30524833088634, 1210.4979824079205, 1804680260),
	(3, 'e13eafe93364b4f14486', 2, false, 829.2356273620643, NULL, NULL, NULL, NULL),
	(1, 'e13eafe93364b4f14486', 2, false, 1136.8326608026402, true, -85.71698180358311, 491.491917874689, 1804680318),
	(2, 'e13eafe93364b4f14486', 2, false, 925.7362998927574, true, -183.55177582554734, 1026.9462065823732, 1804680318),
	(2, '8847b78e840059c15fc2', 1, false, 1163.830639291563, NULL, NULL, NULL, NULL),
	(5, '8847b78e840059c15fc2', 1, false, 1006.1460414856874, NULL, NULL, NULL, NULL),
	(6, '8847b78e840059c15fc2', 1, false, 1006.1460414856874, NULL, NULL, NULL, NULL),
	(1, '8847b78e840059c15fc2', 1, false, 1403.4993274693068, true, -72.53213981933226, 418.95977805535676, 1804680319),
	(1, '9b55fe6901d254396a5e', 1, true, 700, NULL, NULL, NULL, NULL),
	(1, '9b55fe6901d254396a5e', 2, true, 700, NULL, NULL, NULL, NULL),
	(1, 'b9196a6785f51d48533b', 1, false, 1500, true, -66.57602194809601, 352.38375610726075, 1804680320),
	(1, '1be09670de70952c9e50', 1, false, 1225, NULL, NULL, NULL, NULL);
INSERT INTO public.results VALUES
	('cf6316a3788f926e8fd7', 1, NULL, -26, 70, 4, false, 1804680000),
	('0da9d6003813ad863aeb', 1, '2027-03-10', 14, 64, 4, false, 1804680060),
	('753abf7f375466dba8c6', 1, NULL, NULL, 69, 4, false, 1804680200),
	('753abf7f375466dba8c6', 2, NULL, NULL, 0, 1, true, 1804680200);
INSERT INTO public.reviews VALUES
	('cf6316a3788f926e8fd7', 1, 0, 10, '{"seat": 0, "choices": [{"at": null, "trick": null, "cards": ["4C", "2D", "4S"], "best": ["6D", "TH", "QH"], "loss": 5.0, "cost": 5, "mistake": true, "verdict": "mistake", "headline": [{"kind": "pass_mistake", "cards": ["4C", "2D", "4S"], "points": 5}], "reason": [{"kind": "pass_instead", "cards": ["6D", "TH", "QH"]}, {"kind": "pass_thrown_in_to_the_queen", "cards": ["6D", "TH", "QH"], "count": 1, "total": 10, "rival_count": 3, "rival": ["4C", "2D", "4S"]}], "note": [{"kind": "pass_hint_is_as_good", "cards": ["6H", "TH", "QH"]}], "options": [{"cards": ["6D", "TH", "QH"], "points": 7.62, "loss": 0.0, "score": 9.85, "moon": 0.0}, {"cards": ["AD", "TH", "QH"], "points": 7.65, "loss": 0.04, "score": 10.12, "moon": 0.0}, {"cards": ["6C", "TH", "QH"], "points": 7.69, "loss": 0.07, "score": 9.89, "moon": 0.0}, {"cards": ["AC", "TH", "QH"], "points": 7.77, "loss": 0.16, "score": 10.31, "moon": 0.0}, {"cards": ["6H", "TH", "QH"], "points": 8.07, "loss": 0.46, "score": 10.44, "moon": 0.01}, {"cards": ["6C", "AC", "TH"], "points": 8.09, "loss": 0.47, "score": 10.56, "moon": 0.01}, {"cards": ["6C", "AC", "QH"], "points": 8.12, "loss": 0.5, "score": 10.76, "moon": 0.0}, {"cards": ["6C", "AD", "QH"], "points": 8.3, "loss": 0.69, "score": 10.95, "moon": 0.0}, {"cards": ["4C", "2D", "4S"], "points": 12.62, "loss": 5.0, "score": 15.02, "moon": 0.01}]}, {"at": 2, "trick": 1, "cards": ["AC"], "best": ["AC"], "loss": 0.0, "cost": 0, "mistake": false, "verdict": "best", "headline": [{"kind": "play_best", "cards": ["AC"], "trick": 1}], "reason": [{"kind": "spends_on_the_first_trick", "card": "AC"}, {"kind": "thrown_in_to_the_queen", "cards": ["AC"], "count": 6, "total": 20, "rival_count": 8, "rival": ["6C"]}], "note": [], "options": [{"cards": ["AC"], "points": 10.01, "loss": 0.0, "score": 11.45, "moon": 0.04}, {"cards": ["KC"], "points": 10.01, "loss": 0.0, "score": 11.45, "moon": 0.04}, {"cards": ["QC"], "points": 10.01, "loss": 0.0, "score": 11.45, "moon": 0.04}, {"cards": ["6C"], "points": 10.64, "loss": 0.64, "score": 12.18, "moon": 0.07}]}, {"at": 4, "trick": 2, "cards": ["AD"], "best": ["6D"], "loss": 0.23, "cost": 0, "mistake": false, "verdict": "too_close", "headline": [{"kind": "play_too_close", "cards": ["AD"], "trick": 2}], "reason": [{"kind": "spends_a_high_card", "card": "AD", "suit": 1, "count": 11}, {"kind": "as_good", "cards": ["AD"], "rival": ["9S"]}], "note": [{"kind": "hint_is_as_good", "cards": ["JS"]}], "options": [{"cards": ["6D"], "points": 10.21, "loss": 0.0, "score": 12.01, "moon": 0.08}, {"cards": ["JS"], "points": 10.31, "loss": 0.1, "score": 11.74, "moon": 0.04}, {"cards": ["AD"], "points": 10.43, "loss": 0.23, "score": 11.96, "moon": 0.03}, {"cards": ["6C"], "points": 10.65, "loss": 0.44, "score": 12.01, "moon": 0.04}, {"cards": ["9S"], "points": 10.77, "loss": 0.56, "score": 12.15, "moon": 0.03}, {"cards": ["KC"], "points": 11.16, "loss": 0.95, "score": 12.57, "moon": 0.05}, {"cards": ["QC"], "points": 11.16, "loss": 0.95, "score": 12.57, "moon": 0.05}]}, {"at": 8, "trick": 3, "cards": ["KC"], "best": ["9S"], "loss": 0.78, "cost": 0, "mistake": false, "verdict": "too_close", "headline": [{"kind": "play_too_close", "cards": ["KC"], "trick": 3}], "reason": [{"kind": "spends_a_high_card", "card": "KC", "suit": 0, "count": 6}], "note": [], "options": [{"cards": ["9S"], "points": 10.05, "loss": 0.0, "score": 11.64, "moon": 0.05}, {"cards": ["JS"], "points": 10.16, "loss": 0.11, "score": 11.74, "moon": 0.04}, {"cards": ["KC"], "points": 10.83, "loss": 0.78, "score": 12.67, "moon": 0.05}, {"cards": ["QC"], "points": 10.83, "loss": 0.78, "score": 12.67, "moon": 0.05}, {"cards": ["6D"], "points": 11.4, "loss": 1.35, "score": 12.87, "moon": 0.03}, {"cards": ["6C"], "points": 11.46, "loss": 1.4, "score": 13.03, "moon": 0.04}]}, {"at": 12, "trick": 4, "cards": ["QC"], "best": ["JS"], "loss": 1.96, "cost": 2, "mistake": true, "verdict": "mistake", "headline": [{"kind": "play_mistake", "cards": ["QC"], "points": 2, "trick": 4}], "reason": [{"kind": "leads_a_winner", "card": "QC", "suit": 0}, {"kind": "smokes_the_queen", "card": "JS"}, {"kind": "queen_falls_now", "cards": ["JS"], "count": 0, "total": 10, "rival_count": 4, "rival": ["QC"]}], "note": [{"kind": "hint_is_as_good", "cards": ["9S"]}], "options": [{"cards": ["JS"], "points": 10.17, "loss": 0.0, "score": 12.21, "moon": 0.05}, {"cards": ["9S"], "points": 10.46, "loss": 0.28, "score": 12.37, "moon": 0.05}, {"cards": ["6D"], "points": 11.15, "loss": 0.97, "score": 12.95, "moon": 0.04}, {"cards": ["QC"], "points": 12.13, "loss": 1.96, "score": 14.17, "moon": 0.05}, {"cards": ["6C"], "points": 12.13, "loss": 1.96, "score": 14.17, "moon": 0.05}]}, {"at": 16, "trick": 5, "cards": ["JS"], "best": ["JS"], "loss": 0.0, "cost": 0, "mistake": false, "verdict": "best", "headline": [{"kind": "play_best", "cards": ["JS"], "trick": 5}], "reason": [{"kind": "thrown_in", "cards": ["JS"], "count": 12, "total": 20, "rival_count": 13, "rival": ["6D"]}, {"kind": "as_good", "cards": ["JS"], "rival": ["9S"]}], "note": [], "options": [{"cards": ["9S"], "points": 16.25, "loss": 0.0, "score": 16.83, "moon": 0.04}, {"cards": ["JS"], "points": 16.26, "loss": 0.0, "score": 16.83, "moon": 0.04}, {"cards": ["6C"], "points": 16.3, "loss": 0.05, "score": 16.86, "moon": 0.04}, {"cards": ["6D"], "points": 16.41, "loss": 0.16, "score": 16.99, "moon": 0.04}]}, {"at": 20, "trick": 6, "cards": ["9S"], "best": ["9S"], "loss": 0.0, "cost": 0, "mistake": false, "verdict": "best", "headline": [{"kind": "play_best", "cards": ["9S"], "trick": 6}], "reason": [{"kind": "as_good", "cards": ["9S"], "rival": ["6D"]}], "note": [{"kind": "hint_is_as_good", "cards": ["6D"]}], "options": [{"cards": ["9S"], "points": 16.26, "loss": 0.0, "score": 16.75, "moon": 0.04}, {"cards": ["6D"], "points": 16.52, "loss": 0.26, "score": 16.9, "moon": 0.03}, {"cards": ["6C"], "points": 16.65, "loss": 0.39, "score": 17.07, "moon": 0.03}]}, {"at": 24, "trick": 7, "cards": ["6D"], "best": ["6D"], "loss": 0.0, "cost": 0, "mistake": false, "verdict": "best", "headline": [{"kind": "play_best", "cards": ["6D"], "trick": 7}], "reason": [{"kind": "is_low", "card": "6D", "suit": 1, "count": 4, "total": 8}, {"kind": "as_good", "cards": ["6D"], "rival": ["6C"]}], "note": [{"kind": "hint_is_as_good", "cards": ["6C"]}], "options": [{"cards": ["6D"], "points": 15.86, "loss": 0.0, "score": 16.28, "moon": 0.03}, {"cards": ["6C"], "points": 16.07, "loss": 0.22, "score": 16.79, "moon": 0.06}]}, {"at": 30, "trick": 8, "cards": ["AH"], "best": ["6C"], "loss": 0.31, "cost": 0, "mistake": false, "verdict": "near_best", "headline": [{"kind": "play_near_best", "cards": ["AH"], "trick": 8}], "reason": [{"kind": "gives_a_heart", "card": "AH"}, {"kind": "as_good", "cards": ["AH"], "rival": ["6C"]}], "note": [], "options": [{"cards": ["6C"], "points": 16.97, "loss": 0.0, "score": 16.97, "moon": 0.0}, {"cards": ["AH"], "points": 17.29, "loss": 0.31, "score": 17.29, "moon": 0.0}, {"cards": ["QH"], "points": 17.47, "loss": 0.5, "score": 17.47, "moon": 0.0}, {"cards": ["TH"], "points": 18.12, "loss": 1.15, "score": 18.12, "moon": 0.0}, {"cards": ["6H"], "points": 19.47, "loss": 2.5, "score": 19.47, "moon": 0.0}, {"cards": ["5H"], "points": 19.47, "loss": 2.5, "score": 19.47, "moon": 0.0}]}, {"at": 33, "trick": 9, "cards": ["QH"], "best": ["QH"], "loss": 0.0, "cost": 0, "mistake": false, "verdict": "best", "headline": [{"kind": "play_best", "cards": ["QH"], "trick": 9}], "reason": [{"kind": "wins_high", "card": "QH", "top": "2H"}, {"kind": "as_good", "cards": ["QH"], "rival": ["TH"]}], "note": [], "options": [{"cards": ["QH"], "points": 18.45, "loss": 0.0, "score": 18.45, "moon": 0.0}, {"cards": ["TH"], "points": 18.48, "loss": 0.04, "score": 18.48, "moon": 0.0}, {"cards": ["6H"], "points": 19.11, "loss": 0.67, "score": 19.11, "moon": 0.0}, {"cards": ["5H"], "points": 19.11, "loss": 0.67, "score": 19.11, "moon": 0.0}]}, {"at": 36, "trick": 10, "cards": ["TH"], "best": ["6H"], "loss": 2.98, "cost": 3, "mistake": true, "verdict": "mistake", "headline": [{"kind": "play_mistake", "cards": ["TH"], "points": 3, "trick": 10}], "reason": [{"kind": "is_low", "card": "6H", "suit": 3, "count": 3, "total": 5}, {"kind": "points_fall_now", "cards": ["6H"], "count": 2, "total": 10, "rival_count": 8, "rival": ["TH"]}], "note": [], "options": [{"cards": ["6H"], "points": 18.64, "loss": 0.0, "score": 18.64, "moon": 0.0}, {"cards": ["5H"], "points": 18.64, "loss": 0.0, "score": 18.64, "moon": 0.0}, {"cards": ["6C"], "points": 20.2, "loss": 1.55, "score": 20.2, "moon": 0.0}, {"cards": ["TH"], "points": 21.63, "loss": 2.98, "score": 21.63, "moon": 0.0}]}, {"at": 40, "trick": 11, "cards": ["6H"], "best": ["6H"], "loss": 0.0, "cost": 0, "mistake": false, "verdict": "best", "headline": [{"kind": "play_best", "cards": ["6H"], "trick": 11}], "reason": [{"kind": "thrown_in", "cards": ["6H"], "count": 0, "total": 10, "rival_count": 9, "rival": ["6C"]}], "note": [], "options": [{"cards": ["6H"], "points": 21.98, "loss": 0.0, "score": 21.98, "moon": 0.0}, {"cards": ["5H"], "points": 21.98, "loss": 0.0, "score": 21.98, "moon": 0.0}, {"cards": ["6C"], "points": 24.29, "loss": 2.31, "score": 24.29, "moon": 0.0}]}, {"at": 44, "trick": 12, "cards": ["6C"], "best": ["5H"], "loss": 0.75, "cost": 0, "mistake": false, "verdict": "near_best", "headline": [{"kind": "play_near_best", "cards": ["6C"], "trick": 12}], "reason": [{"kind": "as_good", "cards": ["6C"], "rival": ["5H"]}], "note": [], "options": [{"cards": ["5H"], "points": 23.0, "loss": 0.0, "score": 23.0, "moon": 0.0}, {"cards": ["6C"], "points": 23.75, "loss": 0.75, "score": 23.75, "moon": 0.0}]}], "lessons": [0, 10, 4], "mistakes": [0, 10, 4], "avoidable": 9.94, "cost": 10, "expected": 7.62, "score": 25, "summary": [{"kind": "scored", "points": 25}, {"kind": "lessons_cost", "points": 10}], "engine": "master-4-54f40259ddf9"}', 'master-4-54f40259ddf9');
INSERT INTO public.seats VALUES
	('aaf1f7ece1746ecfefd1', 0, NULL, 'Zoë 🦊', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('b4ad2', 0, NULL, 'Master', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('aaf1f7ece1746ecfefd1', 1, NULL, 'Fennel', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('aaf1f7ece1746ecfefd1', 2, NULL, 'Olwen', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('aaf1f7ece1746ecfefd1', 3, NULL, 'Pip', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('753abf7f375466dba8c6', 1, 2, 'Guest 1', true, true, NULL, 1804680225, 0, false, 4, 1, 0, false, false, NULL),
	('e13eafe93364b4f14486', 1, 2, 'Guest 1', false, false, NULL, 1804680285, 1, false, 4, 1, 0, false, false, NULL),
	('e13eafe93364b4f14486', 2, 3, 'Cy', false, false, NULL, 1804680285, 1, false, 12, 2, 1, false, false, NULL),
	('e13eafe93364b4f14486', 144, 4, 'Di', false, false, NULL, 1804680342, 0, false, 144, 1, 0, false, false, NULL),
	('8847b78e840059c15fc2', 1, 2, 'Guest 1', false, false, NULL, 1804680343, 0, false, 4, 1, 0, false, false, NULL),
	('8847b78e840059c15fc2', 2, 5, 'Nimble Otter', false, false, NULL, 1804680343, 0, false, 8, 1, 0, false, false, NULL),
	('8847b78e840059c15fc2', 3, 6, 'Dappled Finch', false, false, NULL, 1804680343, 0, false, 12, 1, 0, false, false, NULL),
	('fbac103fc5cbe4ee4ae5', 0, 1, 'Ada', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('fbac103fc5cbe4ee4ae5', 1, 1, 'Bo', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('cf6316a3788f926e8fd7', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 2, false, 0, 1, 0, false, false, NULL),
	('0da9d6003813ad863aeb', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 2, false, 0, 1, 0, false, false, NULL),
	('6f5330c612296a6d856a', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 2, false, 0, 1, 0, false, false, NULL),
	('817a96acc3b8815717f6', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('753abf7f375466dba8c6', 0, 1, 'Zoë 🦊', false, false, NULL, 1804680225, 2, false, 0, 1, 0, false, false, NULL),
	('e13eafe93364b4f14486', 0, 1, 'Zoë 🦊', false, false, NULL, 1804680342, 1, false, 0, 1, 0, false, false, NULL),
	('8847b78e840059c15fc2', 0, 1, 'Zoë 🦊', false, false, NULL, 1804680343, 0, false, 0, 1, 0, false, false, NULL),
	('9b55fe6901d254396a5e', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 1, false, 0, 1, 0, false, false, NULL),
	('b9196a6785f51d48533b', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('1be09670de70952c9e50', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('3c0daf8ffe5216628437', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('15a978dc8fb3abd840da', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL),
	('5e13986757459124160b', 0, 1, 'Zoë 🦊', false, false, NULL, 0, 0, false, 0, 1, 0, false, false, NULL);
INSERT INTO public.shares VALUES
	('cf6316a3788f926e8fd7', 1, 0, 1, '4b5218692d241a1b3749'),
	('aaf1f7ece1746ecfefd1', 1, 0, 1, 'f379752cc0697283e7c6');
INSERT INTO public.tallies VALUES
	('best', -26, 1),
	('2027-03-10', 14, 1);
SELECT pg_catalog.setval('public.profiles_id_seq', 6, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT pk_devices PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.hand_results
    ADD CONSTRAINT pk_hand_results PRIMARY KEY (game_id, hand_number, seat);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT pk_heartbeat PRIMARY KEY (id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT pk_installation PRIMARY KEY (id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT pk_log PRIMARY KEY (game_id, hand_number, "position");
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT pk_mistakes PRIMARY KEY (profile_id, key);
ALTER TABLE ONLY public.probe
    ADD CONSTRAINT pk_probe PRIMARY KEY (id);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT pk_profiles PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT pk_puzzle_attempts PRIMARY KEY (profile_id, serial);
ALTER TABLE ONLY public.rated_hands
    ADD CONSTRAINT pk_rated_hands PRIMARY KEY (profile_id, game_id, hand_number);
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
CREATE INDEX ix_games_due_at ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_games_owner_id_day ON public.games USING btree (owner_id, day);
CREATE UNIQUE INDEX ix_games_serial ON public.games USING btree (serial) WHERE (serial IS NOT NULL);
CREATE INDEX ix_hand_results_profile_id_finished_at ON public.hand_results USING btree (profile_id, finished_at);
CREATE INDEX ix_profiles_best_score_best_at ON public.profiles USING btree (best_score, best_at);
CREATE UNIQUE INDEX ix_profiles_code_hash ON public.profiles USING btree (code_hash);
CREATE UNIQUE INDEX ix_puzzle_attempts_profile_id_puzzle_round ON public.puzzle_attempts USING btree (profile_id, puzzle, round);
CREATE INDEX ix_rated_hands_game_id ON public.rated_hands USING btree (game_id);
CREATE INDEX ix_rated_hands_profile_id_at ON public.rated_hands USING btree (profile_id, at);
CREATE INDEX ix_results_day_score_finished_at ON public.results USING btree (day, score, finished_at);
CREATE INDEX ix_results_profile_id_day ON public.results USING btree (profile_id, day);
CREATE INDEX ix_results_profile_id_finished_at ON public.results USING btree (profile_id, finished_at);
CREATE INDEX ix_seats_profile_id ON public.seats USING btree (profile_id);
CREATE INDEX ix_shares_profile_id ON public.shares USING btree (profile_id);
CREATE UNIQUE INDEX ix_shares_token ON public.shares USING btree (token);
CREATE UNIQUE INDEX one_attempt_a_day ON public.games USING btree (owner_id, day) WHERE (mode = 'daily'::text);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT fk_devices_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_owner_id FOREIGN KEY (owner_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hand_results
    ADD CONSTRAINT fk_hand_results_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hand_results
    ADD CONSTRAINT fk_hand_results_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.log
    ADD CONSTRAINT fk_log_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT fk_mistakes_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT fk_puzzle_attempts_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rated_hands
    ADD CONSTRAINT fk_rated_hands_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rated_hands
    ADD CONSTRAINT fk_rated_hands_profile_id FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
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
