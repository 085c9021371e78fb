CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.aliases (
    player_id bigint NOT NULL,
    former_id bigint NOT NULL
);
CREATE TABLE public.careers (
    chat_id bigint NOT NULL,
    player_id bigint NOT NULL,
    figures json NOT NULL
);
CREATE TABLE public.chats (
    id bigint NOT NULL,
    is_group boolean NOT NULL,
    telegram_id bigint,
    former_telegram_id bigint,
    title text,
    defaults text NOT NULL,
    time_zone text NOT NULL,
    language text,
    app_language text,
    reminder_hour bigint,
    remind_at double precision,
    latest_board bigint,
    next_write_at double precision NOT NULL,
    due_at double precision,
    write_token bigint,
    boards_in_a_row bigint NOT NULL,
    failures bigint NOT NULL
);
CREATE SEQUENCE public.chats_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.chats_id_seq OWNED BY public.chats.id;
CREATE TABLE public.claims (
    game_id bigint NOT NULL,
    player_id bigint NOT NULL,
    round bigint NOT NULL,
    card text NOT NULL,
    "position" bigint NOT NULL,
    verdict character varying(16) NOT NULL,
    points bigint NOT NULL,
    at double precision NOT NULL,
    response_ms bigint
);
CREATE TABLE public.exclusions (
    chat_id bigint NOT NULL,
    player_id bigint NOT NULL
);
CREATE TABLE public.games (
    id bigint NOT NULL,
    kind character varying(16) NOT NULL,
    status character varying(16) NOT NULL,
    chat_id bigint,
    host_id bigint,
    options text NOT NULL,
    rules_version bigint NOT NULL,
    seed text NOT NULL,
    computer_id bigint,
    day date,
    join_code text,
    closes_at double precision,
    created_at double precision NOT NULL,
    started_at double precision,
    ended_at double precision,
    rounds_played bigint,
    unranked character varying(16),
    voided boolean NOT NULL,
    seat_count bigint
);
CREATE SEQUENCE public.games_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_id_seq OWNED BY public.games.id;
CREATE TABLE public.link_codes (
    player_id bigint NOT NULL,
    code text NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE public.members (
    chat_id bigint NOT NULL,
    player_id bigint NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    topic bigint NOT NULL,
    action character varying(16) NOT NULL,
    message_id bigint,
    content json NOT NULL,
    urgent boolean NOT NULL,
    attempts bigint NOT NULL,
    created_at double precision NOT NULL
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.parked_updates (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    payload text NOT NULL
);
CREATE SEQUENCE public.parked_updates_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.parked_updates_id_seq OWNED BY public.parked_updates.id;
CREATE TABLE public.periods (
    chat_id bigint NOT NULL,
    span character varying(16) NOT NULL,
    first_day date NOT NULL,
    starts_at double precision NOT NULL,
    ends_at double precision NOT NULL
);
CREATE TABLE public.phones (
    player_id bigint NOT NULL,
    number text NOT NULL,
    game_id bigint
);
CREATE TABLE public.players (
    id bigint NOT NULL,
    name text,
    telegram_id bigint,
    computer character varying(16)
);
CREATE SEQUENCE public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.players_id_seq OWNED BY public.players.id;
CREATE TABLE public.ratings (
    chat_id bigint NOT NULL,
    player_id bigint NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    games bigint NOT NULL,
    most_cards bigint NOT NULL,
    fastest_ms bigint,
    streak bigint NOT NULL,
    longest_streak bigint NOT NULL
);
CREATE TABLE public.receipts (
    key text NOT NULL,
    answer text,
    expires_at double precision NOT NULL
);
CREATE TABLE public.revisions (
    chat_id bigint NOT NULL,
    number bigint NOT NULL,
    due_at double precision
);
CREATE TABLE public.rounds (
    game_id bigint NOT NULL,
    number bigint NOT NULL,
    flip character varying(16) NOT NULL,
    cards text NOT NULL
);
CREATE TABLE public.runs (
    id bigint NOT NULL,
    game_id bigint NOT NULL,
    player_id bigint,
    phase character varying(16) NOT NULL,
    play text,
    active_at double precision,
    deadline double precision,
    chat_id bigint,
    topic bigint NOT NULL,
    message_id bigint,
    version bigint NOT NULL,
    drawn_version bigint NOT NULL,
    stale_since double precision,
    repost boolean NOT NULL,
    messages_below bigint NOT NULL,
    shows_options boolean NOT NULL
);
CREATE SEQUENCE public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;
CREATE TABLE public.seats (
    game_id bigint NOT NULL,
    player_id bigint NOT NULL,
    joined_at double precision NOT NULL,
    cards bigint NOT NULL,
    score bigint NOT NULL,
    total_ms bigint,
    place bigint,
    ended_at double precision,
    rating bigint,
    rating_change bigint,
    provisional boolean,
    records json
);
CREATE TABLE public.sms_days (
    day date NOT NULL,
    segments bigint NOT NULL
);
CREATE TABLE public.sms_entries (
    player_id bigint NOT NULL,
    game_id bigint NOT NULL
);
CREATE TABLE public.sms_meters (
    digest text NOT NULL,
    day date NOT NULL,
    segments bigint NOT NULL,
    guesses bigint NOT NULL,
    hints bigint NOT NULL,
    rested_at double precision NOT NULL,
    stopped boolean NOT NULL
);
CREATE TABLE public.sms_outbox (
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    game_id bigint NOT NULL,
    attempts bigint NOT NULL,
    due_at double precision NOT NULL,
    created_at double precision NOT NULL
);
CREATE SEQUENCE public.sms_outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sms_outbox_id_seq OWNED BY public.sms_outbox.id;
CREATE TABLE public.standings (
    chat_id bigint NOT NULL,
    span character varying(16) NOT NULL,
    first_day date NOT NULL,
    player_id bigint NOT NULL,
    points double precision NOT NULL,
    wins bigint NOT NULL,
    games bigint NOT NULL,
    cards bigint NOT NULL,
    rating_before bigint
);
CREATE TABLE public.throttles (
    chat_id bigint NOT NULL,
    player_id bigint NOT NULL,
    rested_at double precision NOT NULL,
    warned boolean NOT NULL
);
ALTER TABLE ONLY public.chats ALTER COLUMN id SET DEFAULT nextval('public.chats_id_seq'::regclass);
ALTER TABLE ONLY public.games ALTER COLUMN id SET DEFAULT nextval('public.games_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.parked_updates ALTER COLUMN id SET DEFAULT nextval('public.parked_updates_id_seq'::regclass);
ALTER TABLE ONLY public.players ALTER COLUMN id SET DEFAULT nextval('public.players_id_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
ALTER TABLE ONLY public.sms_outbox ALTER COLUMN id SET DEFAULT nextval('public.sms_outbox_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.careers VALUES (1, 1, '{"games": 2, "ranked": 2, "wins": 1, "cards": 5, "streak": 0, "longest_streak": 1, "run": 5, "longest_run": 5, "fastest_ms": 1251, "right": {"AH": 2, "AS": 2, "AC": 1}, "wrong": {}, "times": {"1300": 2, "1800": 1, "2300": 1, "2000": 1}, "rivals": {"2": [1, 0, 1], "3": [1, 0, 1]}}');
INSERT INTO public.careers VALUES (1, 2, '{"games": 3, "ranked": 2, "wins": 1, "cards": 6, "streak": 0, "longest_streak": 1, "run": 6, "longest_run": 6, "fastest_ms": 1251, "right": {"AC": 1, "AS": 1, "AH": 2, "JOKER": 2}, "wrong": {}, "times": {"1500": 3, "1300": 1, "2300": 2}, "rivals": {"1": [1, 0, 1], "3": [1, 1, 1]}}');
INSERT INTO public.careers VALUES (1, 3, '{"games": 3, "ranked": 2, "wins": 1, "cards": 4, "streak": 1, "longest_streak": 1, "run": 4, "longest_run": 4, "fastest_ms": 0, "right": {"AH": 1, "JOKER": 2, "AD": 1}, "wrong": {}, "times": {"2000": 1, "1800": 2, "0": 1}, "rivals": {"1": [1, 0, 1], "2": [1, 1, 1]}}');
INSERT INTO public.chats VALUES (1, true, -4000000003, NULL, 'ended', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782468017.5571866, NULL, NULL, 0, 0);
INSERT INTO public.chats VALUES (2, true, -4000000004, NULL, 'lobby', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782468017.5580316, NULL, NULL, 1, 0);
INSERT INTO public.chats VALUES (3, true, -4000000005, NULL, 'round', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782468017.5603328, NULL, NULL, 3, 0);
INSERT INTO public.chats VALUES (4, true, -4000000006, NULL, 'paused', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782468017.5640812, NULL, NULL, 3, 0);
INSERT INTO public.chats VALUES (5, true, -4000000007, NULL, 'challenge', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782468017.5726461, NULL, NULL, 3, 0);
INSERT INTO public.chats VALUES (6, false, 5000000002, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, NULL, 2, 1782468017.5704474, NULL, NULL, 3, 0);
INSERT INTO public.chats VALUES (7, false, 5000000001, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', 18, 1782496800, NULL, 1782468017.5816834, NULL, NULL, 0, 0);
INSERT INTO public.chats VALUES (8, false, 5000000003, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, NULL, 2, 1782468017.5808167, NULL, NULL, 3, 0);
INSERT INTO public.chats VALUES (9, true, -4000000009, NULL, 'parked', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782468017.583492, NULL, NULL, 3, 0);
INSERT INTO public.chats VALUES (10, true, -4000000008, NULL, 'unsent', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782468047.5844207, 1782468047.5844207, NULL, 0, 0);
INSERT INTO public.claims VALUES (1, 1, 1, '6D', 2, 'right', 1, 1781776801.2864783, 1251);
INSERT INTO public.claims VALUES (1, 1, 1, '6H', 1, 'right', 1, 1781776801.2864766, 1251);
INSERT INTO public.claims VALUES (1, 1, 3, '9S', 1, 'right', 1, 1781776804.5392416, 1751);
INSERT INTO public.claims VALUES (1, 1, 5, '7S', 1, 'right', 1, 1781776808.7907503, 2251);
INSERT INTO public.claims VALUES (1, 2, 2, '5C', 1, 'right', 1, 1781776802.788268, 1501);
INSERT INTO public.claims VALUES (1, 3, 4, '4D', 1, 'right', 1, 1781776806.5399773, 2001);
INSERT INTO public.claims VALUES (2, 1, 4, '3D', 1, 'right', 1, 1782468015.298052, 2001);
INSERT INTO public.claims VALUES (2, 2, 1, 'JD', 1, 'right', 1, 1782468010.045198, 1251);
INSERT INTO public.claims VALUES (2, 2, 2, '4C', 1, 'right', 1, 1782468011.546157, 1501);
INSERT INTO public.claims VALUES (2, 2, 2, '4S', 2, 'right', 1, 1782468011.5461583, 1501);
INSERT INTO public.claims VALUES (2, 2, 5, '4D', 2, 'right', 1, 1782468017.549093, 2251);
INSERT INTO public.claims VALUES (2, 2, 5, '9H', 1, 'right', 1, 1782468017.5490918, 2251);
INSERT INTO public.claims VALUES (2, 3, 3, '3C', 1, 'right', 1, 1782468013.297074, 1751);
INSERT INTO public.claims VALUES (2, 3, 3, 'KD', 2, 'right', 1, 1782468013.2970753, 1751);
INSERT INTO public.claims VALUES (3, 3, 1, '6C', 1, 'right', 1, 1782468017.5514517, 0);
INSERT INTO public.claims VALUES (5, 2, 1, '2S', 1, 'right', 1, 1782468017.5599198, 0);
INSERT INTO public.claims VALUES (5, 3, 2, 'QS', 1, 'wrong', 0, 1782468017.5603795, 0);
INSERT INTO public.claims VALUES (6, 3, 1, 'KH', 1, 'right', 1, 1782468017.5619726, 0);
INSERT INTO public.claims VALUES (7, 2, 1, 'JC', 1, 'right', 1, 1782468017.5693047, 0);
INSERT INTO public.claims VALUES (7, 4, 1, 'JC', 1, 'right', 1, 1782468017.5723484, NULL);
INSERT INTO public.claims VALUES (8, 3, 1, '3C', 1, 'right', 1, 1782468017.5762575, 0);
INSERT INTO public.claims VALUES (8, 3, 2, '5D', 1, 'right', 1, 1782468017.5767455, 0);
INSERT INTO public.claims VALUES (8, 3, 3, '2H', 1, 'right', 1, 1782468017.5772672, 0);
INSERT INTO public.claims VALUES (8, 3, 4, '2C', 1, 'right', 1, 1782468017.5777953, 0);
INSERT INTO public.claims VALUES (8, 3, 5, '10S', 1, 'right', 1, 1782468017.5786006, 0);
INSERT INTO public.claims VALUES (8, 3, 6, '5C', 1, 'right', 1, 1782468017.5791106, 0);
INSERT INTO public.claims VALUES (8, 3, 6, '5H', 2, 'right', 1, 1782468017.5791118, 0);
INSERT INTO public.claims VALUES (8, 3, 7, '6C', 1, 'right', 1, 1782468017.5796409, 0);
INSERT INTO public.claims VALUES (8, 3, 8, '6C', 1, 'right', 1, 1782468017.5803192, 0);
INSERT INTO public.claims VALUES (9, 2, 1, '7D', 2, 'right', 1, 1782468017.5831513, 0);
INSERT INTO public.claims VALUES (9, 2, 1, '7S', 1, 'right', 1, 1782468017.5831501, 0);
INSERT INTO public.games VALUES (1, 'live', 'finished', 1, 1, '6 nojokers replace rounds=5 freeze race auto both', 1, '70553d4a7967eff3cdf77426d8c71ff2', NULL, NULL, NULL, NULL, 1781776800.0269504, 1781776800.034693, 1781776808.7907503, 5, NULL, false, 3);
INSERT INTO public.games VALUES (2, 'live', 'finished', 1, 1, '6 jokers replace rounds=5 minus race auto both', 1, '09a6c9fd9e4eeb106b0c34726f2b01e7', NULL, NULL, NULL, NULL, 1782468008.793428, 1782468008.7943196, 1782468017.549093, 5, NULL, false, 3);
INSERT INTO public.games VALUES (3, 'live', 'stopped', 1, 2, '8 nojokers replace full freeze race auto both', 1, 'c64727454f5c253fee97e0752266d3ec', NULL, NULL, NULL, NULL, 1782468017.55026, 1782468017.551028, 1782468017.551811, 1, 'few people', false, 2);
INSERT INTO public.games VALUES (4, 'live', 'lobby', 2, 2, '8 nojokers replace rounds=1 freeze race auto both', 1, '6f677a33de95ce87473bf112db2e20a5', NULL, NULL, NULL, NULL, 1782468017.5573642, NULL, NULL, NULL, NULL, false, NULL);
INSERT INTO public.games VALUES (5, 'live', 'running', 3, 2, '8 nojokers replace rounds=3 freeze race auto both', 1, 'eff7c303a741f28a5637e192d852b3c0', NULL, NULL, NULL, NULL, 1782468017.5582075, 1782468017.559286, NULL, NULL, NULL, false, NULL);
INSERT INTO public.games VALUES (6, 'live', 'running', 4, 2, '8 nojokers replace rounds=2 freeze race auto both', 1, '440c89063fe835c8967d62c9276e35f1', NULL, NULL, NULL, NULL, 1782468017.56059, 1782468017.5611048, NULL, NULL, NULL, false, NULL);
INSERT INTO public.games VALUES (7, 'challenge', 'running', 5, 1, '8 nojokers replace rounds=2 freeze race auto both', 1, 'de90129d1e1bc1a565eb391ef0b46f21', NULL, NULL, 'R66AREP6', 1782475217.5641017, 1782468017.5641017, 1782468017.5641017, NULL, NULL, NULL, false, NULL);
INSERT INTO public.games VALUES (8, 'daily', 'running', NULL, NULL, '8 nojokers replace rounds=10 freeze race auto both', 1, 'c32a797159888f0893597461575c3458', NULL, '2026-06-26', NULL, 1782518400, 1782468017.5744865, 1782468017.5744865, NULL, NULL, NULL, false, NULL);
INSERT INTO public.games VALUES (9, 'live', 'running', 9, 2, '8 nojokers replace full freeze race auto both', 1, 'b92ea84e86e5527936dcb00aef58d1c0', NULL, NULL, NULL, NULL, 1782468017.5817606, 1782468017.582892, NULL, NULL, NULL, false, NULL);
INSERT INTO public.members VALUES (1, 1);
INSERT INTO public.members VALUES (1, 2);
INSERT INTO public.members VALUES (1, 3);
INSERT INTO public.members VALUES (2, 2);
INSERT INTO public.members VALUES (3, 2);
INSERT INTO public.members VALUES (3, 3);
INSERT INTO public.members VALUES (4, 2);
INSERT INTO public.members VALUES (4, 3);
INSERT INTO public.members VALUES (5, 2);
INSERT INTO public.members VALUES (5, 4);
INSERT INTO public.members VALUES (9, 2);
INSERT INTO public.outbox VALUES (8, 10, 0, 'send', 1, '{"text": "No game is running here. /newgame starts one.", "keyboard": []}', false, 0, 1782468017.5840397);
INSERT INTO public.parked_updates VALUES (2, 9, '{"message": {"channel_chat_created": false, "delete_chat_photo": false, "entities": [{"length": 5, "offset": 0, "type": "bot_command"}], "group_chat_created": false, "supergroup_chat_created": false, "text": "/stop", "chat": {"id": -4000000009, "title": "parked", "type": "group"}, "date": 1798272771, "message_id": 3, "from": {"first_name": "Stine", "id": 5000000001, "is_bot": false, "language_code": "en"}}, "update_id": 781247199}');
INSERT INTO public.periods VALUES (1, 'month', '2026-06-01', 1780272000, 1782864000);
INSERT INTO public.periods VALUES (1, 'week', '2026-06-15', 1781481600, 1782086400);
INSERT INTO public.periods VALUES (1, 'week', '2026-06-22', 1782086400, 1782691200);
INSERT INTO public.phones VALUES (1, '+12025550172', NULL);
INSERT INTO public.phones VALUES (4, '+12025550171', 7);
INSERT INTO public.players VALUES (1, 'Stine', 5000000001, NULL);
INSERT INTO public.players VALUES (2, 'John', 5000000002, NULL);
INSERT INTO public.players VALUES (3, 'Mia', 5000000003, NULL);
INSERT INTO public.players VALUES (4, 'Ada', NULL, NULL);
INSERT INTO public.ratings VALUES (1, 1, 23.757662915199894, 7.921629151213847, 2, 4, 1251, 0, 1);
INSERT INTO public.ratings VALUES (1, 2, 26.43715937413567, 7.944965898624706, 2, 5, 1251, 1, 1);
INSERT INTO public.ratings VALUES (1, 3, 24.659179487733077, 7.8104736190199775, 2, 2, 1751, 0, 0);
INSERT INTO public.receipts VALUES ('781247135:a8255dab', '["", false, null, null, null]', 1781949600.0269504);
INSERT INTO public.receipts VALUES ('781247136:5ffa9674', '["You are in.", false, null, null, null]', 1781777700.032883);
INSERT INTO public.receipts VALUES ('781247137:3f3d1f91', '["You are in.", false, null, null, null]', 1781777700.033933);
INSERT INTO public.receipts VALUES ('781247138:483a2f07', '["Dealing. Get ready!", false, null, null, null]', 1781777700.034693);
INSERT INTO public.receipts VALUES ('781247139:d1337ebd', '["✅ 6♥️ is yours! +1", false, null, null, null]', 1781777701.2864766);
INSERT INTO public.receipts VALUES ('781247140:a6344e2b', '["✅ 6♦️ is yours! +1", false, null, null, null]', 1781777701.2864783);
INSERT INTO public.receipts VALUES ('781247141:3850db88', '["✅ 5♣️ is yours! +1", false, null, null, null]', 1781777702.788268);
INSERT INTO public.receipts VALUES ('781247142:4f57eb1e', '["✅ 9♠️ is yours! +1", false, null, null, null]', 1781777704.5392416);
INSERT INTO public.receipts VALUES ('781247143:d65ebaa4', '["✅ 4♦️ is yours! +1", false, null, null, null]', 1781777706.5399773);
INSERT INTO public.receipts VALUES ('781247144:a1598a32', '["✅ 7♠️ is yours! +1", false, null, null, null]', 1781777708.7907503);
INSERT INTO public.receipts VALUES ('781247145:462b3c87', '["", false, null, null, null]', 1782640808.793428);
INSERT INTO public.receipts VALUES ('781247146:31e697a3', '["You are in.", false, null, null, null]', 1782468908.793915);
INSERT INTO public.receipts VALUES ('781247147:46e1a735', '["You are in.", false, null, null, null]', 1782468908.7941716);
INSERT INTO public.receipts VALUES ('781247148:ef3dceef', '["Dealing. Get ready!", false, null, null, null]', 1782468908.7943196);
INSERT INTO public.receipts VALUES ('781247149:983afe79', '["✅ J♦️ is yours! +1", false, null, null, null]', 1782468910.045198);
INSERT INTO public.receipts VALUES ('781247150:133afc3', '["✅ 4♣️ is yours! +1", false, null, null, null]', 1782468911.546157);
INSERT INTO public.receipts VALUES ('781247151:76349f55', '["✅ 4♠️ is yours! +1", false, null, null, null]', 1782468911.5461583);
INSERT INTO public.receipts VALUES ('781247152:e8500af6', '["✅ 3♣️ is yours! +1", false, null, null, null]', 1782468913.297074);
INSERT INTO public.receipts VALUES ('781247153:9f573a60', '["✅ K♦️ is yours! +1", false, null, null, null]', 1782468913.2970753);
INSERT INTO public.receipts VALUES ('781247154:65e6bda', '["✅ 3♦️ is yours! +1", false, null, null, null]', 1782468915.298052);
INSERT INTO public.receipts VALUES ('781247155:71595b4c', '["✅ 9♥️ is yours! +1", false, null, null, null]', 1782468917.5490918);
INSERT INTO public.receipts VALUES ('781247156:e1e646dd', '["✅ 4♦️ is yours! +1", false, null, null, null]', 1782468917.549093);
INSERT INTO public.receipts VALUES ('781247157:af4899b2', '["", false, null, null, null]', 1782640817.55026);
INSERT INTO public.receipts VALUES ('781247158:96e1764b', '["Dealing. Get ready!", false, null, null, null]', 1782468917.551028);
INSERT INTO public.receipts VALUES ('781247159:f626ffae', '["✅ 6♣️ is yours! +1", false, null, null, null]', 1782468917.5514517);
INSERT INTO public.receipts VALUES ('781247160:4146f89e', '["", false, null, null, null]', 1782640817.551811);
INSERT INTO public.receipts VALUES ('781247161:d1f9e50f', '["", false, null, null, null]', 1782640817.552621);
INSERT INTO public.receipts VALUES ('781247162:b577801c', '["", false, null, null, null]', 1782640817.5538957);
INSERT INTO public.receipts VALUES ('781247163:5b79e130', '["", false, null, null, null]', 1782640817.555147);
INSERT INTO public.receipts VALUES ('781247164:b21a4405', '["", false, null, null, null]', 1782640817.556547);
INSERT INTO public.receipts VALUES ('781247165:ad6a4b2e', '["", false, null, null, null]', 1782640817.5573642);
INSERT INTO public.receipts VALUES ('781247166:aca82119', '["", false, null, null, null]', 1782640817.5582075);
INSERT INTO public.receipts VALUES ('781247167:8121cf38', '["You are in.", false, null, null, null]', 1782468917.558944);
INSERT INTO public.receipts VALUES ('781247168:18289e82', '["Dealing. Get ready!", false, null, null, null]', 1782468917.559286);
INSERT INTO public.receipts VALUES ('781247169:6f2fae14', '["✅ 2♠️ is yours! +1", false, null, null, null]', 1782468917.5599198);
INSERT INTO public.receipts VALUES ('781247170:f14b3bb7', '["❌ Q♠️ (12) is even, and the goal is lowest odd. Frozen for 3 s.", false, null, null, null]', 1782468917.5603795);
INSERT INTO public.receipts VALUES ('781247171:aeee9f40', '["", false, null, null, null]', 1782640817.56059);
INSERT INTO public.receipts VALUES ('781247172:864c0b21', '["Dealing. Get ready!", false, null, null, null]', 1782468917.5611048);
INSERT INTO public.receipts VALUES ('781247173:1f455a9b', '["✅ K♥️ is yours! +1", false, null, null, null]', 1782468917.5619726);
INSERT INTO public.receipts VALUES ('781247174:40e0fe6c', '["", false, null, null, null]', 1782640817.5630627);
INSERT INTO public.receipts VALUES ('781247175:af2cf577', '["", false, null, null, null]', 1782640817.5641017);
INSERT INTO public.receipts VALUES ('781247176:68426a0d', '["", false, "https://t.me/early_detection_bot?start=c-7-8ec0cd0f0f053b8a", null, null]', 1782468917.5655415);
INSERT INTO public.receipts VALUES ('781247177:b2b1d095', '["", false, null, null, null]', 1782640817.566062);
INSERT INTO public.receipts VALUES ('781247178:f8fd779c', '["Dealing. Get ready!", false, null, null, null]', 1782468917.5677407);
INSERT INTO public.receipts VALUES ('781247179:8ffa470a', '["✅ J♣️ is yours! +1", false, null, null, null]', 1782468917.5693047);
INSERT INTO public.receipts VALUES ('781247180:b0f76ecc', '["", false, null, null, null]', 1782640817.5731113);
INSERT INTO public.receipts VALUES ('781247181:b373baa2', '["", false, null, null, null]', 1782640817.5744865);
INSERT INTO public.receipts VALUES ('781247182:dd0bac6d', '["Dealing. Get ready!", false, null, null, null]', 1782468917.5755203);
INSERT INTO public.receipts VALUES ('781247183:aa0c9cfb', '["✅ 3♣️ is yours! +1", false, null, null, null]', 1782468917.5762575);
INSERT INTO public.receipts VALUES ('781247184:3305cd41', '["✅ 5♦️ is yours! +1", false, null, null, null]', 1782468917.5767455);
INSERT INTO public.receipts VALUES ('781247185:4402fdd7', '["✅ 2♥️ is yours! +1", false, null, null, null]', 1782468917.5772672);
INSERT INTO public.receipts VALUES ('781247186:da666874', '["✅ 2♣️ is yours! +1", false, null, null, null]', 1782468917.5777953);
INSERT INTO public.receipts VALUES ('781247187:ad6158e2', '["✅ 10♠️ is yours! +1", false, null, null, null]', 1782468917.5786006);
INSERT INTO public.receipts VALUES ('781247188:34680958', '["✅ 5♣️ is yours! +1 There is another.", false, null, null, null]', 1782468917.5791106);
INSERT INTO public.receipts VALUES ('781247189:436f39ce', '["✅ 5♥️ is yours! +1", false, null, null, null]', 1782468917.5791118);
INSERT INTO public.receipts VALUES ('781247190:d3d0245f', '["✅ 6♣️ is yours! +1", false, null, null, null]', 1782468917.5796409);
INSERT INTO public.receipts VALUES ('781247191:a4d714c9', '["✅ 6♣️ is yours! +1", false, null, null, null]', 1782468917.5803192);
INSERT INTO public.receipts VALUES ('781247192:5ef90fe0', '["", false, null, null, null]', 1782640817.5806534);
INSERT INTO public.receipts VALUES ('781247193:b79aaad5', '["", false, null, null, null]', 1782640817.58112);
INSERT INTO public.receipts VALUES ('781247194:a5b2d87d', '["", false, null, null, null]', 1782640817.5817606);
INSERT INTO public.receipts VALUES ('781247195:c4109d2c', '["Dealing. Get ready!", false, null, null, null]', 1782468917.582892);
INSERT INTO public.receipts VALUES ('781247196:b317adba', '["✅ 7♠️ is yours! +1", false, null, null, null]', 1782468917.5831501);
INSERT INTO public.receipts VALUES ('781247197:2a1efc00', '["✅ 7♦️ is yours! +1", false, null, null, null]', 1782468917.5831513);
INSERT INTO public.receipts VALUES ('781247198:a470b24a', '["", false, null, null, null]', 1782640817.5840397);
INSERT INTO public.receipts VALUES ('781247199:4bbcb951', NULL, 1782640817.5845432);
INSERT INTO public.receipts VALUES ('sms-entered:7:0f448c71f28b9c9e72e7af0c36c360654a4ca2ebcf17b422f25c07d776d1f94b', NULL, 1782475217.5641017);
INSERT INTO public.receipts VALUES ('sms:SM748cf87e704ac44b970ce3b530323330', 'en Linked. This phone now plays as 1:24.', 1783159217.5739403);
INSERT INTO public.receipts VALUES ('sms:SMa10a5b4a3f3800e21fa46f2a9a141ab7', 'en R1/2 AS highest odd: 10C 4D JC QS 3C 9H 8H 7H', 1783159217.571418);
INSERT INTO public.receipts VALUES ('sms:SMea6bf3b16eebea6c1b0574f044288067', 'en Right, +1. R2/2 AC lowest odd: 3D 9S 7C KH 5C JH 4H QC', 1783159217.5723484);
INSERT INTO public.receipts VALUES ('sms:SMeea290938e0ff850de39b46e94439df3', 'en Early Detection: you are in, 4:24.
Text DEAL to play 2 rounds.
RULES explains the game. STOP ends all texts.
Send all right cards in one text.', 1783159217.5702353);
INSERT INTO public.rounds VALUES (1, 1, 'AH', 'QD 6H 10H 9S 6D 5C');
INSERT INTO public.rounds VALUES (1, 2, 'AC', 'QD 10C 10H 9S QS 5C');
INSERT INTO public.rounds VALUES (1, 3, 'AS', 'QD 10C 10H 9S QS 3H');
INSERT INTO public.rounds VALUES (1, 4, 'AH', 'QD 10C 10H 4D QS 3H');
INSERT INTO public.rounds VALUES (1, 5, 'AS', 'QD 10C 10H 7S QS 3H');
INSERT INTO public.rounds VALUES (2, 1, 'AS', 'JD 6C 4C 5S 3C 4S');
INSERT INTO public.rounds VALUES (2, 2, 'AH', '9H 6C 4C 5S 3C 4S');
INSERT INTO public.rounds VALUES (2, 3, 'JOKER', '9H 6C 6D 5S 3C KD');
INSERT INTO public.rounds VALUES (2, 4, 'AC', '9H 6C 6D 5S 4D 3D');
INSERT INTO public.rounds VALUES (2, 5, 'JOKER', '9H 6C 6D 5S 4D 7S');
INSERT INTO public.rounds VALUES (3, 1, 'AD', '6C JS 9C JD 3H 9D KH 7S');
INSERT INTO public.rounds VALUES (5, 1, 'AH', '2S 9S 9C 6D 4H JC 5H 10C');
INSERT INTO public.rounds VALUES (5, 2, 'AC', 'QS 9S 9C 6D 4H JC 5H 10C');
INSERT INTO public.rounds VALUES (6, 1, 'AS', '7H KH 2S JS 7C QS 10S 9S');
INSERT INTO public.rounds VALUES (6, 2, 'AD', '7H JH 2S JS 7C QS 10S 9S');
INSERT INTO public.rounds VALUES (7, 1, 'AS', '10C 4D JC QS 3C 9H 8H 7H');
INSERT INTO public.rounds VALUES (7, 2, 'AC', '3D 9S 7C KH 5C JH 4H QC');
INSERT INTO public.rounds VALUES (8, 1, 'AC', 'JD 2D 2C KC QH QD JC 3C');
INSERT INTO public.rounds VALUES (8, 2, 'AS', '4C 4H 3D QC 8H 6C 5D QH');
INSERT INTO public.rounds VALUES (8, 3, 'AH', '9D 8C 7H 5C QH 6C 2H 8D');
INSERT INTO public.rounds VALUES (8, 4, 'AH', '4D 8S 6C 3H 7D QS 2C 3S');
INSERT INTO public.rounds VALUES (8, 5, 'AD', '5C 10S 5S 4D 2H 8D 7D KC');
INSERT INTO public.rounds VALUES (8, 6, 'AC', '4S 8H 6S 5C 9C KS 2H 5H');
INSERT INTO public.rounds VALUES (8, 7, 'AH', '10S JS 7S KC 7H 8C QH 6C');
INSERT INTO public.rounds VALUES (8, 8, 'AH', '5S 5D 9H 3D 6C 9C JD 3H');
INSERT INTO public.rounds VALUES (8, 9, 'AH', '2C 4C 2D KH 9D 10S 6S 10H');
INSERT INTO public.rounds VALUES (8, 10, 'AS', 'JC 9H 7H QC 2D 7S KS KD');
INSERT INTO public.rounds VALUES (9, 1, 'AC', '7S KH 9S 6H 6C JD 7D 8C');
INSERT INTO public.rounds VALUES (9, 2, 'AD', '4S KH 9S 6H 6C JD JH 8C');
INSERT INTO public.runs VALUES (1, 1, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AS","table":"QD 10C 10H 7S QS 3H","claims":[[1,"7S","right"]],"shown_at":1781776806.5401974,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":4,"flip":"AH","table":"QD 10C 10H 4D QS 3H","claims":[[3,"4D","right"]],"shown_at":1781776804.5393794,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"7H QC JS 6C KS 3D 4C 3C 10D 8H 8S 10S 2D 5D 9C 9D 5H 8C 2C JC 9H 7C 5S 3S 7D 4S 2S 6S JH QH JD KC 2H 8D KH 4H KD","tallies":[[1,4,4,5,false],[2,1,1,2,false],[3,1,1,4,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 1, 0, 2, 9, 9, NULL, false, 0, false);
INSERT INTO public.runs VALUES (2, 2, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"JOKER","table":"9H 6C 6D 5S 4D 7S","claims":[[2,"9H","right"],[2,"4D","right"]],"shown_at":1782468015.2985263,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":4,"flip":"AC","table":"9H 6C 6D 5S 4D 3D","claims":[[1,"3D","right"]],"shown_at":1782468013.2974823,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"JS 7D 7C 2C KS 3H 8H 8C QS 8S 9S 5D QC 9D 6H 5H 10S KC 8D 10D 10H 10C 2S 7H 2H 2D JC 4H JH KH QH QD 9C 6S 5C 3S","tallies":[[1,1,1,4,false],[2,5,5,5,false],[3,2,2,3,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 1, 0, 4, 9, 9, NULL, false, 0, false);
INSERT INTO public.runs VALUES (3, 3, NULL, 'over', '{"stage":"claiming","round":{"number":2,"flip":"AS","table":"9S JS 9C JD 3H 9D KH 7S","claims":[],"shown_at":null,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AD","table":"6C JS 9C JD 3H 9D KH 7S","claims":[[3,"6C","right"]],"shown_at":1782468017.5514193,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"10D KD 4D 5C 2C 3C 4C 6D 8S 8D JH 8H 3S 4H QD QH KS 6S 9H 8C 2H KC 10H JC 7C QC 5D 5H 5S 4S 7H QS 7D 3D 2S 10S 6H 10C 2D","tallies":[[2,0,0,0,false],[3,1,1,1,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 1, 0, 6, 5, 5, NULL, false, 1, false);
INSERT INTO public.runs VALUES (4, 4, NULL, 'waiting', NULL, 1782468017.5573642, 1782468917.5573642, 2, 0, 2, 1, 1, NULL, false, 0, false);
INSERT INTO public.runs VALUES (5, 5, NULL, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AC","table":"QS 9S 9C 6D 4H JC 5H 10C","claims":[[3,"QS","wrong"]],"shown_at":1782468017.5603228,"timed":true,"frozen_until":[[3,1782468020.5603795]],"computer_woke_at":null},"previous":{"number":1,"flip":"AH","table":"2S 9S 9C 6D 4H JC 5H 10C","claims":[[2,"2S","right"]],"shown_at":1782468017.5598724,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"9H 2H 3H KC 7H 8H 7C 10H JH 6H 8D 4C QC JD 4S QD JS 5C 8C KD 3C 9D 8S 2C 7D 5D 3S QH KS 6C 2D 3D 6S 5S KH 4D 10S 10D 7S","tallies":[[2,1,1,1,false],[3,0,0,2,false]],"closes_at":null,"offered_at":null}', 1782468017.5603795, 1782554417.5603795, 3, 0, 2, 4, 4, NULL, false, 0, false);
INSERT INTO public.runs VALUES (6, 6, NULL, 'paused', '{"stage":"claiming","round":{"number":2,"flip":"AD","table":"7H JH 2S JS 7C QS 10S 9S","claims":[],"shown_at":null,"timed":false,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AS","table":"7H KH 2S JS 7C QS 10S 9S","claims":[[3,"KH","right"]],"shown_at":1782468017.561807,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"5D 8C 9D 3S JD 10H 6C 3C KC 5S 7D 9H 4C 6D KD QD QC 6H 4S 5C 2D 6S 10D KS JC 7S 10C 3D 2C 8S 8D 3H 2H 4D 4H QH 9C 5H 8H","tallies":[[2,0,0,0,false],[3,1,1,1,false]],"closes_at":null,"offered_at":null}', 1782468017.5630627, 1782554417.5630627, 4, 0, 2, 4, 4, NULL, false, 1, false);
INSERT INTO public.runs VALUES (7, 7, NULL, 'playing', NULL, 1782468017.5641017, 1782475217.5641017, 5, 0, 2, 3, 3, NULL, false, 0, false);
INSERT INTO public.runs VALUES (8, 7, 2, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AC","table":"3D 9S 7C KH 5C JH 4H QC","claims":[],"shown_at":1782468017.570444,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AS","table":"10C 4D JC QS 3C 9H 8H 7H","claims":[[2,"JC","right"]],"shown_at":1782468017.5691974,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"","tallies":[[2,1,1,1,false]],"closes_at":null,"offered_at":null}', 1782468017.5693047, NULL, 6, 0, 2, 3, 3, NULL, false, 0, false);
INSERT INTO public.runs VALUES (9, 7, 4, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AC","table":"3D 9S 7C KH 5C JH 4H QC","claims":[],"shown_at":1782468017.5723484,"timed":false,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AS","table":"10C 4D JC QS 3C 9H 8H 7H","claims":[[4,"JC","right"]],"shown_at":1782468017.571418,"timed":false,"frozen_until":[],"computer_woke_at":null},"deck":"","tallies":[[4,1,1,1,false]],"closes_at":null,"offered_at":null}', 1782468017.5723484, NULL, NULL, 0, NULL, 0, 0, NULL, false, 0, false);
INSERT INTO public.runs VALUES (10, 8, NULL, 'playing', NULL, 1782468017.5744865, 1782518400, NULL, 0, NULL, 0, 0, NULL, false, 0, false);
INSERT INTO public.runs VALUES (11, 8, 3, 'playing', '{"stage":"claiming","round":{"number":9,"flip":"AH","table":"2C 4C 2D KH 9D 10S 6S 10H","claims":[],"shown_at":1782468017.5808134,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":8,"flip":"AH","table":"5S 5D 9H 3D 6C 9C JD 3H","claims":[[3,"6C","right"]],"shown_at":1782468017.5801349,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"","tallies":[[3,9,9,8,false]],"closes_at":null,"offered_at":null}', 1782468017.5803192, NULL, 8, 0, 2, 10, 10, NULL, false, 0, false);
INSERT INTO public.runs VALUES (12, 9, NULL, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AD","table":"4S KH 9S 6H 6C JD JH 8C","claims":[],"shown_at":1782468017.583482,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AC","table":"7S KH 9S 6H 6C JD 7D 8C","claims":[[2,"7S","right"],[2,"7D","right"]],"shown_at":1782468017.583111,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"8D 7H 5D 5S QH 8S 2S 5H 3D QS 10D 10H 10S KC QD 6D 2D 4C QC 9D 9C 3C KD JC 3H 7C JS 5C KS 8H 2H 6S 2C 4H 4D 9H 3S 10C","tallies":[[2,2,2,1,false]],"closes_at":null,"offered_at":null}', 1782468017.5831513, 1782554417.5831513, 9, 0, 2, 3, 3, NULL, false, 1, false);
INSERT INTO public.seats VALUES (1, 1, 1781776800.0269504, 4, 4, NULL, 1, 1781776808.7907503, 1057, 57, true, '{"cards": 4, "response": 1251}');
INSERT INTO public.seats VALUES (1, 2, 1781776800.032883, 1, 1, NULL, 2, 1781776808.7907503, 971, -29, true, NULL);
INSERT INTO public.seats VALUES (1, 3, 1781776800.033933, 1, 1, NULL, 2, 1781776808.7907503, 971, -29, true, NULL);
INSERT INTO public.seats VALUES (2, 1, 1782468008.793428, 1, 1, NULL, 3, 1782468017.549093, 975, -82, true, NULL);
INSERT INTO public.seats VALUES (2, 2, 1782468008.793915, 5, 5, NULL, 1, 1782468017.549093, 1029, 58, true, '{"cards": 5}');
INSERT INTO public.seats VALUES (2, 3, 1782468008.7941716, 2, 2, NULL, 2, 1782468017.549093, 993, 22, true, NULL);
INSERT INTO public.seats VALUES (3, 2, 1782468017.55026, 0, 0, NULL, 2, 1782468017.551811, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (3, 3, 1782468017.5514517, 1, 1, NULL, 1, 1782468017.551811, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (4, 2, 1782468017.5573642, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (5, 2, 1782468017.5582075, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (5, 3, 1782468017.558944, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (6, 2, 1782468017.56059, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (6, 3, 1782468017.5619726, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (7, 2, 1782468017.5677407, 1, 1, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (7, 4, 1782468017.571418, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (8, 3, 1782468017.5755203, 9, 9, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (9, 2, 1782468017.5817606, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sms_days VALUES ('2026-06-26', 4);
INSERT INTO public.sms_entries VALUES (4, 7);
INSERT INTO public.sms_meters VALUES ('0f448c71f28b9c9e72e7af0c36c360654a4ca2ebcf17b422f25c07d776d1f94b', '2026-06-26', 3, 0, 0, 1782468023.5702353, false);
INSERT INTO public.sms_meters VALUES ('793c04b6a5bbcbe1764c55dafdc487b9254fcef37af6650d9a1f99b21c1a9b8a', '2026-06-26', 1, 0, 0, 1782468019.5739403, false);
INSERT INTO public.standings VALUES (1, 'all', '1970-01-01', 1, 2, 1, 2, 5, NULL);
INSERT INTO public.standings VALUES (1, 'all', '1970-01-01', 2, 2.5, 1, 2, 6, NULL);
INSERT INTO public.standings VALUES (1, 'all', '1970-01-01', 3, 1.5, 0, 2, 3, NULL);
INSERT INTO public.standings VALUES (1, 'month', '2026-06-01', 1, 2, 1, 2, 5, NULL);
INSERT INTO public.standings VALUES (1, 'month', '2026-06-01', 2, 2.5, 1, 2, 6, NULL);
INSERT INTO public.standings VALUES (1, 'month', '2026-06-01', 3, 1.5, 0, 2, 3, NULL);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-15', 1, 2, 1, 1, 4, NULL);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-15', 2, 0.5, 0, 1, 1, NULL);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-15', 3, 0.5, 0, 1, 1, NULL);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-22', 1, 0, 0, 1, 1, 1057);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-22', 2, 2, 1, 1, 5, 971);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-22', 3, 1, 0, 1, 2, 971);
INSERT INTO public.throttles VALUES (1, -820005, 1781776804.0269504, false);
INSERT INTO public.throttles VALUES (1, 1, 1782468033.552621, false);
INSERT INTO public.throttles VALUES (1, 2, 1782468025.55026, false);
INSERT INTO public.throttles VALUES (2, 2, 1782468021.5573642, false);
INSERT INTO public.throttles VALUES (3, 2, 1782468021.5582075, false);
INSERT INTO public.throttles VALUES (4, 2, 1782468025.56059, false);
INSERT INTO public.throttles VALUES (5, 1, 1782468021.5641017, false);
INSERT INTO public.throttles VALUES (6, 2, 1782468021.566062, false);
INSERT INTO public.throttles VALUES (7, 1, 1782468029.5731113, false);
INSERT INTO public.throttles VALUES (8, 3, 1782468021.5744865, false);
INSERT INTO public.throttles VALUES (9, 1, 1782468021.5845432, false);
INSERT INTO public.throttles VALUES (9, 2, 1782468021.5817606, false);
INSERT INTO public.throttles VALUES (10, 2, 1782468021.5840397, false);
SELECT pg_catalog.setval('public.chats_id_seq', 10, true);
SELECT pg_catalog.setval('public.games_id_seq', 9, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 8, true);
SELECT pg_catalog.setval('public.parked_updates_id_seq', 2, true);
SELECT pg_catalog.setval('public.players_id_seq', 4, true);
SELECT pg_catalog.setval('public.runs_id_seq', 12, true);
SELECT pg_catalog.setval('public.sms_outbox_id_seq', 1, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT pk_aliases PRIMARY KEY (player_id, former_id);
ALTER TABLE ONLY public.careers
    ADD CONSTRAINT pk_careers PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.chats
    ADD CONSTRAINT pk_chats PRIMARY KEY (id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT pk_claims PRIMARY KEY (game_id, player_id, round, card);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT pk_exclusions PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT pk_link_codes PRIMARY KEY (player_id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.parked_updates
    ADD CONSTRAINT pk_parked_updates PRIMARY KEY (id);
ALTER TABLE ONLY public.periods
    ADD CONSTRAINT pk_periods PRIMARY KEY (chat_id, span, first_day);
ALTER TABLE ONLY public.phones
    ADD CONSTRAINT pk_phones PRIMARY KEY (player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT pk_ratings PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (key);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (chat_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT pk_runs PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.sms_days
    ADD CONSTRAINT pk_sms_days PRIMARY KEY (day);
ALTER TABLE ONLY public.sms_entries
    ADD CONSTRAINT pk_sms_entries PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.sms_meters
    ADD CONSTRAINT pk_sms_meters PRIMARY KEY (digest);
ALTER TABLE ONLY public.sms_outbox
    ADD CONSTRAINT pk_sms_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (chat_id, span, first_day, player_id);
ALTER TABLE ONLY public.throttles
    ADD CONSTRAINT pk_throttles PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.chats
    ADD CONSTRAINT uq_chats_former_telegram_id UNIQUE (former_telegram_id);
ALTER TABLE ONLY public.chats
    ADD CONSTRAINT uq_chats_telegram_id UNIQUE (telegram_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT uq_games_day UNIQUE (day);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT uq_games_join_code UNIQUE (join_code);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT uq_link_codes_code UNIQUE (code);
ALTER TABLE ONLY public.phones
    ADD CONSTRAINT uq_phones_number UNIQUE (number);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_computer UNIQUE (computer);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_telegram_id UNIQUE (telegram_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT uq_runs_game_id_player_id UNIQUE (game_id, player_id);
CREATE INDEX ix_careers_player_id ON public.careers USING btree (player_id);
CREATE INDEX ix_chats_due_at ON public.chats USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_chats_remind_at ON public.chats USING btree (remind_at) WHERE (remind_at IS NOT NULL);
CREATE INDEX ix_games_chat_id_ended_at ON public.games USING btree (chat_id, ended_at, id);
CREATE INDEX ix_games_crowded ON public.games USING btree (chat_id) WHERE (seat_count > 32);
CREATE INDEX ix_games_never_dealt ON public.games USING btree (created_at) WHERE (started_at IS NULL);
CREATE INDEX ix_members_player_id ON public.members USING btree (player_id);
CREATE INDEX ix_outbox_chat_id ON public.outbox USING btree (chat_id);
CREATE INDEX ix_parked_updates_chat_id ON public.parked_updates USING btree (chat_id);
CREATE INDEX ix_periods_chat_id_ends_at ON public.periods USING btree (chat_id, ends_at);
CREATE INDEX ix_ratings_player_id ON public.ratings USING btree (player_id);
CREATE INDEX ix_receipts_expires_at ON public.receipts USING btree (expires_at);
CREATE INDEX ix_revisions_due_at ON public.revisions USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_runs_behind ON public.runs USING btree (chat_id) WHERE (version > drawn_version);
CREATE INDEX ix_runs_deadline ON public.runs USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX ix_runs_open ON public.runs USING btree (chat_id, topic) WHERE (active_at IS NOT NULL);
CREATE INDEX ix_runs_player_id ON public.runs USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_seats_player_id_ended_at ON public.seats USING btree (player_id, ended_at, game_id);
CREATE INDEX ix_sms_entries_game_id ON public.sms_entries USING btree (game_id);
CREATE INDEX ix_sms_outbox_due_at ON public.sms_outbox USING btree (due_at);
CREATE INDEX ix_sms_outbox_player_id ON public.sms_outbox USING btree (player_id);
CREATE INDEX ix_standings_player_id ON public.standings USING btree (player_id, span, first_day, chat_id);
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT fk_aliases_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.careers
    ADD CONSTRAINT fk_careers_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT fk_claims_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT fk_claims_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT fk_exclusions_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT fk_exclusions_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_computer_id FOREIGN KEY (computer_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_host_id FOREIGN KEY (host_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT fk_link_codes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT fk_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.parked_updates
    ADD CONSTRAINT fk_parked_updates_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.periods
    ADD CONSTRAINT fk_periods_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.phones
    ADD CONSTRAINT fk_phones_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.phones
    ADD CONSTRAINT fk_phones_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT fk_ratings_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT fk_ratings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT fk_revisions_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.sms_entries
    ADD CONSTRAINT fk_sms_entries_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.sms_entries
    ADD CONSTRAINT fk_sms_entries_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.sms_outbox
    ADD CONSTRAINT fk_sms_outbox_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.sms_outbox
    ADD CONSTRAINT fk_sms_outbox_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.throttles
    ADD CONSTRAINT fk_throttles_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
