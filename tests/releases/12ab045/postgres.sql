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
    failures bigint NOT NULL,
    priority bigint DEFAULT '1'::bigint NOT NULL,
    blocked boolean DEFAULT false NOT NULL,
    last_message_id bigint,
    has_defaults boolean DEFAULT false NOT NULL,
    has_zone boolean DEFAULT false NOT NULL,
    is_awaited boolean DEFAULT false NOT NULL,
    quiet_from bigint,
    quiet_until bigint,
    reminders_left bigint,
    calling_to bigint,
    instance text,
    chose_scoring boolean DEFAULT false NOT NULL,
    wants_recap boolean,
    recap_at double precision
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
CREATE TABLE public.daily_results (
    day date NOT NULL,
    cards bigint NOT NULL,
    total_ms bigint NOT NULL,
    players bigint NOT NULL
);
CREATE TABLE public.departures (
    chat_id bigint NOT NULL,
    player_id bigint NOT NULL
);
CREATE TABLE public.duels (
    game_id bigint NOT NULL,
    owner_id bigint NOT NULL,
    rival_id bigint,
    opened_at double precision NOT NULL,
    digest_at double precision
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
    seat_count bigint,
    swept_to bigint,
    tournament_id bigint,
    tournament_game bigint,
    scoring_by character varying(16)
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
CREATE TABLE public.menu_orders (
    id bigint NOT NULL,
    chat_id bigint NOT NULL
);
CREATE SEQUENCE public.menu_orders_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.menu_orders_id_seq OWNED BY public.menu_orders.id;
CREATE TABLE public.mutes (
    player_id bigint NOT NULL,
    call character varying(16) NOT NULL
);
CREATE TABLE public.next_times (
    chat_id bigint NOT NULL,
    player_id bigint NOT NULL,
    asked_at double precision NOT NULL
);
CREATE TABLE public.night_answers (
    chat_id bigint NOT NULL,
    player_id bigint NOT NULL,
    is_in boolean NOT NULL,
    answered_at double precision NOT NULL,
    called boolean NOT NULL
);
CREATE TABLE public.night_drafts (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    topic bigint NOT NULL,
    games bigint NOT NULL,
    options text NOT NULL,
    wanted text,
    asked_at double precision NOT NULL
);
CREATE SEQUENCE public.night_drafts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.night_drafts_id_seq OWNED BY public.night_drafts.id;
CREATE TABLE public.nights (
    chat_id bigint NOT NULL,
    topic bigint NOT NULL,
    games bigint NOT NULL,
    options text NOT NULL,
    repeats text,
    starts_at bigint,
    due_at double precision,
    announces_at double precision,
    waiting_since double precision,
    empty_nights bigint NOT NULL,
    message_id bigint,
    version bigint NOT NULL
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
    created_at double precision NOT NULL,
    priority bigint DEFAULT '1'::bigint NOT NULL,
    silent boolean DEFAULT false NOT NULL,
    has_file boolean DEFAULT false NOT NULL,
    not_before double precision,
    digest text
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.overflow (
    id bigint NOT NULL,
    payload text NOT NULL
);
CREATE SEQUENCE public.overflow_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.overflow_id_seq OWNED BY public.overflow.id;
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
    computer character varying(16),
    language text
);
CREATE SEQUENCE public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.players_id_seq OWNED BY public.players.id;
CREATE TABLE public.published_menus (
    language text NOT NULL,
    edition text NOT NULL
);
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
    shows_options boolean NOT NULL,
    priority bigint DEFAULT '1'::bigint NOT NULL,
    drawn_round bigint,
    options_page bigint DEFAULT '0'::bigint NOT NULL,
    refused_since double precision,
    inline_id text,
    deals_at double precision,
    is_podium boolean DEFAULT false NOT NULL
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
    records json,
    team character varying(16),
    badges text
);
CREATE TABLE public.sms_days (
    day date NOT NULL,
    segments bigint NOT NULL
);
CREATE TABLE public.sms_entries (
    player_id bigint NOT NULL,
    game_id bigint NOT NULL,
    round_texted bigint
);
CREATE TABLE public.sms_meters (
    digest text NOT NULL,
    day date NOT NULL,
    segments bigint NOT NULL,
    guesses bigint NOT NULL,
    hints bigint NOT NULL,
    rested_at double precision NOT NULL,
    stopped boolean NOT NULL,
    stopped_only_here boolean DEFAULT false NOT NULL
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
CREATE TABLE public.sprints (
    game_id bigint NOT NULL,
    player_id bigint NOT NULL,
    misses bigint NOT NULL,
    total_ms bigint
);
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
    warned boolean NOT NULL,
    taps_rested_at double precision DEFAULT '0'::double precision NOT NULL
);
CREATE TABLE public.tournaments (
    id bigint NOT NULL,
    chat_id bigint NOT NULL,
    games bigint NOT NULL,
    status character varying(16) NOT NULL,
    ended_at double precision
);
CREATE SEQUENCE public.tournaments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tournaments_id_seq OWNED BY public.tournaments.id;
ALTER TABLE ONLY public.chats ALTER COLUMN id SET DEFAULT nextval('public.chats_id_seq'::regclass);
ALTER TABLE ONLY public.games ALTER COLUMN id SET DEFAULT nextval('public.games_id_seq'::regclass);
ALTER TABLE ONLY public.menu_orders ALTER COLUMN id SET DEFAULT nextval('public.menu_orders_id_seq'::regclass);
ALTER TABLE ONLY public.night_drafts ALTER COLUMN id SET DEFAULT nextval('public.night_drafts_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.overflow ALTER COLUMN id SET DEFAULT nextval('public.overflow_id_seq'::regclass);
ALTER TABLE ONLY public.parked_updates ALTER COLUMN id SET DEFAULT nextval('public.parked_updates_id_seq'::regclass);
ALTER TABLE ONLY public.players ALTER COLUMN id SET DEFAULT nextval('public.players_id_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
ALTER TABLE ONLY public.sms_outbox ALTER COLUMN id SET DEFAULT nextval('public.sms_outbox_id_seq'::regclass);
ALTER TABLE ONLY public.tournaments ALTER COLUMN id SET DEFAULT nextval('public.tournaments_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0018');
INSERT INTO public.careers VALUES (0, 1, '{"games": 3, "ranked": 0, "wins": 0, "cards": 36, "streak": 0, "longest_streak": 0, "run": 26, "longest_run": 26, "fastest_ms": 1000, "right": {"AC": 8, "AD": 14, "AH": 7, "AS": 7}, "wrong": {"AS": 1, "AD": 1, "AH": 1}, "times": {"1000": 36}, "rivals": {}}');
INSERT INTO public.careers VALUES (0, 3, '{"games": 2, "ranked": 0, "wins": 0, "cards": 16, "streak": 0, "longest_streak": 0, "run": 16, "longest_run": 16, "fastest_ms": 0, "right": {"AS": 3, "AD": 6, "AC": 3, "AH": 4}, "wrong": {}, "times": {"0": 16}, "rivals": {}}');
INSERT INTO public.careers VALUES (0, 7, '{"games": 1, "ranked": 0, "wins": 0, "cards": 10, "streak": 0, "longest_streak": 0, "run": 10, "longest_run": 10, "fastest_ms": 1001, "right": {"AH": 3, "AC": 1, "AD": 2, "AS": 4}, "wrong": {"AH": 1, "AD": 2}, "times": {"1000": 10}, "rivals": {}}');
INSERT INTO public.careers VALUES (1, 1, '{"games": 5, "ranked": 5, "wins": 2, "cards": 19, "streak": 0, "longest_streak": 1, "run": 1, "longest_run": 10, "fastest_ms": 0, "right": {"AS": 4, "AH": 4, "AC": 5, "AD": 6}, "wrong": {"AD": 3, "AH": 2, "AS": 5}, "times": {"0": 6, "8000": 4, "1": 9}, "rivals": {"2": [3, 0, 1], "3": [1, 0, 2]}}');
INSERT INTO public.careers VALUES (1, 2, '{"games": 4, "ranked": 4, "wins": 1, "cards": 8, "streak": 1, "longest_streak": 1, "run": 7, "longest_run": 7, "fastest_ms": 1, "right": {"AD": 2, "AS": 3, "AC": 1, "AH": 2}, "wrong": {"AD": 4, "AH": 2, "AS": 4, "AC": 1}, "times": {"8000": 1, "1": 7}, "rivals": {"1": [1, 0, 3], "3": [0, 1, 1]}}');
INSERT INTO public.careers VALUES (1, 3, '{"games": 3, "ranked": 3, "wins": 2, "cards": 7, "streak": 1, "longest_streak": 1, "run": 7, "longest_run": 7, "fastest_ms": 0, "right": {"AD": 3, "AH": 3, "AS": 1}, "wrong": {}, "times": {"0": 7}, "rivals": {"1": [2, 0, 1], "2": [1, 1, 0]}}');
INSERT INTO public.careers VALUES (4, 4, '{"games": 2, "ranked": 2, "wins": 2, "cards": 8, "streak": 2, "longest_streak": 2, "run": 8, "longest_run": 8, "fastest_ms": 1254, "right": {"AS": 2, "AH": 2, "JOKER": 4}, "wrong": {}, "times": {"1300": 1, "1800": 2, "2300": 1, "2000": 4}, "rivals": {"5": [1, 1, 0], "6": [2, 0, 0]}}');
INSERT INTO public.careers VALUES (4, 5, '{"games": 3, "ranked": 2, "wins": 1, "cards": 5, "streak": 0, "longest_streak": 1, "run": 5, "longest_run": 5, "fastest_ms": 1251, "right": {"AD": 1, "JOKER": 2, "AS": 1, "AH": 1}, "wrong": {}, "times": {"1500": 2, "1300": 2, "2300": 1}, "rivals": {"4": [0, 1, 1], "6": [1, 0, 2]}}');
INSERT INTO public.careers VALUES (4, 6, '{"games": 3, "ranked": 2, "wins": 1, "cards": 4, "streak": 1, "longest_streak": 1, "run": 4, "longest_run": 4, "fastest_ms": 0, "right": {"AD": 4}, "wrong": {}, "times": {"2000": 2, "1800": 1, "0": 1}, "rivals": {"4": [0, 0, 2], "5": [2, 0, 1]}}');
INSERT INTO public.careers VALUES (11, 1, '{"games": 1, "ranked": 1, "wins": 1, "cards": 7, "streak": 1, "longest_streak": 1, "run": 7, "longest_run": 7, "fastest_ms": 1, "right": {"AH": 2, "AC": 1, "AD": 1, "AS": 3}, "wrong": {}, "times": {"1": 7}, "rivals": {"2": [1, 0, 0]}}');
INSERT INTO public.careers VALUES (11, 2, '{"games": 1, "ranked": 1, "wins": 0, "cards": 0, "streak": 0, "longest_streak": 0, "run": 0, "longest_run": 0, "fastest_ms": null, "right": {}, "wrong": {"AH": 1}, "times": {}, "rivals": {"1": [0, 0, 1]}}');
INSERT INTO public.chats VALUES (1, true, -4000000015, NULL, 'oddities', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554561.8403826, 1782554561.8403826, NULL, 0, 0, 1, false, NULL, false, false, true, NULL, NULL, NULL, NULL, '2784822792', false, NULL, NULL);
INSERT INTO public.chats VALUES (2, false, 5000000004, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, NULL, 8, 1782554527.6145275, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (3, false, 5000000006, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, 1782640897.582523, 6, 1782554497.5829234, NULL, NULL, 0, 0, 1, false, NULL, false, false, false, NULL, NULL, 3, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (4, true, -4000000008, NULL, 'ended', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782468097.5755587, NULL, NULL, 0, 0, 1, false, NULL, false, false, false, NULL, NULL, NULL, NULL, '3260500980', false, NULL, NULL);
INSERT INTO public.chats VALUES (5, false, 5000000007, NULL, NULL, '8 nojokers replace full freeze race auto both', 'Europe/London', NULL, 'en', NULL, NULL, 6, 1782554517.606754, NULL, NULL, 3, 0, 0, false, NULL, false, true, false, 540, 900, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (6, false, 5000000005, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, NULL, 2, 1782554527.6158462, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (7, false, 5000000008, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, NULL, 2, 1782554527.6179013, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (8, true, -1004000000021, NULL, 'forum', '8 nojokers replace full freeze race auto both', 'Europe/Oslo', NULL, NULL, NULL, NULL, NULL, 1782554531.834741, NULL, NULL, 3, 0, 0, false, 13, false, true, false, NULL, NULL, NULL, NULL, '3803961880', false, NULL, 1782684000);
INSERT INTO public.chats VALUES (9, true, -4000000018, NULL, 'draft', '8 nojokers replace full freeze race auto both', 'Europe/Oslo', NULL, NULL, NULL, NULL, NULL, 1782554527.6235912, NULL, NULL, 0, 0, 1, false, NULL, false, true, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (10, true, -4000000019, NULL, 'zoneless', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554527.6246955, NULL, NULL, 0, 0, 1, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (11, true, -4000000017, NULL, 'tournament', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554527.6307666, NULL, NULL, 0, 0, 2, false, NULL, false, false, false, NULL, NULL, NULL, NULL, '1274242852', false, NULL, NULL);
INSERT INTO public.chats VALUES (12, true, -4000000016, NULL, 'crowd', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554531.0335066, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, '1022646194', false, NULL, NULL);
INSERT INTO public.chats VALUES (13, false, NULL, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, NULL, NULL, 1782554531.8352373, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, '2383793964', false, NULL, NULL);
INSERT INTO public.chats VALUES (14, true, -4000000009, NULL, 'lobby', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554531.8354056, NULL, NULL, 1, 0, 1, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (15, true, -4000000010, NULL, 'round', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554531.835801, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, '3583505031', false, NULL, NULL);
INSERT INTO public.chats VALUES (16, true, -4000000011, NULL, 'paused', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554531.8366673, NULL, NULL, 0, 0, 2, false, NULL, false, false, false, NULL, NULL, NULL, NULL, '2727395857', false, NULL, NULL);
INSERT INTO public.chats VALUES (17, true, -4000000012, NULL, 'challenge', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554531.837557, NULL, NULL, 3, 0, 1, false, NULL, false, false, false, NULL, NULL, NULL, NULL, '999920555', false, NULL, NULL);
INSERT INTO public.chats VALUES (18, false, 5000000002, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, NULL, 2, 1782554531.837366, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (19, false, 5000000001, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', 18, 1782583200, 0, 1782554531.8394592, NULL, NULL, 0, 0, 1, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (20, false, 5000000003, NULL, NULL, '8 nojokers replace full freeze race auto both', 'UTC', NULL, 'en', NULL, NULL, 2, 1782554531.839164, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (21, true, -4000000014, NULL, 'parked', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554531.83977, NULL, NULL, 3, 0, 0, false, NULL, false, false, false, NULL, NULL, NULL, NULL, '3539613342', false, NULL, NULL);
INSERT INTO public.chats VALUES (22, true, -4000000013, NULL, 'unsent', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 1782554561.840447, 1782554561.840447, NULL, 0, 0, 1, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.chats VALUES (23, true, -4000000020, NULL, 'flood', '8 nojokers replace full freeze race auto both', 'UTC', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, 0, 1, false, NULL, false, false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.claims VALUES (1, 1, 1, 'JD', 1, 'right', 1, 1781085600.009354, 0);
INSERT INTO public.claims VALUES (1, 1, 2, '2D', 1, 'right', 1, 1781085600.0098555, 0);
INSERT INTO public.claims VALUES (1, 1, 3, '3C', 1, 'right', 1, 1781085600.010047, 0);
INSERT INTO public.claims VALUES (1, 1, 4, '7D', 1, 'right', 1, 1781085600.010229, 0);
INSERT INTO public.claims VALUES (1, 1, 5, '10S', 1, 'right', 1, 1781085600.010438, 0);
INSERT INTO public.claims VALUES (1, 2, 1, 'JD', 2, 'late', 0, 1781085600.0096185, 0);
INSERT INTO public.claims VALUES (2, 1, 1, '4S', 3, 'wrong', -1, 1781085604.0177095, 4004);
INSERT INTO public.claims VALUES (2, 1, 1, '6S', 1, 'wrong', -1, 1781085600.0147882, 1);
INSERT INTO public.claims VALUES (2, 1, 2, '2C', 5, 'right', 1, 1781085616.0190794, 8001);
INSERT INTO public.claims VALUES (2, 1, 2, '4S', 3, 'wrong', -1, 1781085612.0188375, 4001);
INSERT INTO public.claims VALUES (2, 1, 2, '6S', 1, 'wrong', -1, 1781085608.0186093, 1);
INSERT INTO public.claims VALUES (2, 1, 3, '4S', 3, 'wrong', -1, 1781085620.019975, 4001);
INSERT INTO public.claims VALUES (2, 1, 3, '6S', 1, 'wrong', -1, 1781085616.0198443, 1);
INSERT INTO public.claims VALUES (2, 1, 3, 'KD', 5, 'right', 1, 1781085624.0200813, 8001);
INSERT INTO public.claims VALUES (2, 1, 4, '4S', 3, 'wrong', -1, 1781085628.0209053, 4001);
INSERT INTO public.claims VALUES (2, 1, 4, '6S', 1, 'wrong', -1, 1781085624.0208087, 1);
INSERT INTO public.claims VALUES (2, 1, 4, '9H', 5, 'right', 1, 1781085632.0210946, 8001);
INSERT INTO public.claims VALUES (2, 1, 5, '4D', 2, 'wrong', -1, 1781085636.0219603, 4001);
INSERT INTO public.claims VALUES (2, 1, 5, '6S', 4, 'right', 1, 1781085640.022183, 8001);
INSERT INTO public.claims VALUES (2, 2, 1, '4S', 4, 'wrong', -1, 1781085604.0178018, 4004);
INSERT INTO public.claims VALUES (2, 2, 1, '6S', 2, 'wrong', -1, 1781085600.0149875, 1);
INSERT INTO public.claims VALUES (2, 2, 1, 'QH', 5, 'right', 1, 1781085608.017903, 8004);
INSERT INTO public.claims VALUES (2, 2, 2, '4S', 4, 'wrong', -1, 1781085612.0189738, 4001);
INSERT INTO public.claims VALUES (2, 2, 2, '6S', 2, 'wrong', -1, 1781085608.0187244, 1);
INSERT INTO public.claims VALUES (2, 2, 3, '4S', 4, 'wrong', -1, 1781085620.0200343, 4001);
INSERT INTO public.claims VALUES (2, 2, 3, '6S', 2, 'wrong', -1, 1781085616.019898, 1);
INSERT INTO public.claims VALUES (2, 2, 4, '4S', 4, 'wrong', -1, 1781085628.0209565, 4001);
INSERT INTO public.claims VALUES (2, 2, 4, '6S', 2, 'wrong', -1, 1781085624.0208576, 1);
INSERT INTO public.claims VALUES (2, 2, 5, '4D', 3, 'wrong', -1, 1781085636.0220845, 4001);
INSERT INTO public.claims VALUES (2, 2, 5, '4S', 1, 'wrong', -1, 1781085632.0218458, 1);
INSERT INTO public.claims VALUES (3, 1, 1, '5C', 3, 'right', 1, 1781085640.0251758, 1);
INSERT INTO public.claims VALUES (3, 1, 1, '5S', 2, 'right', 1, 1781085640.0251281, 1);
INSERT INTO public.claims VALUES (3, 1, 2, '4C', 1, 'right', 1, 1781085640.0261602, 1);
INSERT INTO public.claims VALUES (3, 1, 2, '4D', 2, 'right', 1, 1781085640.0262523, 1);
INSERT INTO public.claims VALUES (3, 1, 3, 'QC', 1, 'right', 1, 1781085640.026928, 1);
INSERT INTO public.claims VALUES (3, 1, 3, 'QH', 2, 'right', 1, 1781085640.0270157, 1);
INSERT INTO public.claims VALUES (3, 1, 3, 'QS', 3, 'right', 1, 1781085640.027097, 1);
INSERT INTO public.claims VALUES (3, 1, 4, '5H', 1, 'right', 1, 1781085640.0279834, 1);
INSERT INTO public.claims VALUES (3, 1, 5, 'KH', 1, 'right', 1, 1781085640.0287051, 1);
INSERT INTO public.claims VALUES (3, 2, 1, '8S', 1, 'wrong', 0, 1781085640.0250614, 1);
INSERT INTO public.claims VALUES (4, 1, 1, '7S', 1, 'wrong', 0, 1781085670.0342038, 1);
INSERT INTO public.claims VALUES (4, 2, 1, 'KS', 2, 'right', 1, 1781085670.0342584, 1);
INSERT INTO public.claims VALUES (4, 2, 2, 'JH', 2, 'right', 1, 1781085670.0349655, 1);
INSERT INTO public.claims VALUES (4, 2, 2, 'JS', 1, 'right', 1, 1781085670.0348752, 1);
INSERT INTO public.claims VALUES (4, 2, 3, '5D', 1, 'right', 1, 1781085670.0356915, 1);
INSERT INTO public.claims VALUES (4, 2, 4, '4C', 2, 'right', 1, 1781085670.0364707, 1);
INSERT INTO public.claims VALUES (4, 2, 4, '4H', 1, 'right', 1, 1781085670.0363784, 1);
INSERT INTO public.claims VALUES (4, 2, 5, 'QC', 1, 'right', 1, 1781085670.0371602, 1);
INSERT INTO public.claims VALUES (5, 1, 3, '8H', 1, 'right', 1, 1781085670.0396018, 0);
INSERT INTO public.claims VALUES (5, 3, 1, 'QC', 2, 'right', 1, 1781085670.039327, 0);
INSERT INTO public.claims VALUES (5, 3, 1, 'QS', 1, 'right', 1, 1781085670.0393257, 0);
INSERT INTO public.claims VALUES (5, 3, 2, '6C', 2, 'right', 1, 1781085670.0394964, 0);
INSERT INTO public.claims VALUES (5, 3, 2, '6D', 1, 'right', 1, 1781085670.0394952, 0);
INSERT INTO public.claims VALUES (5, 3, 2, '6H', 3, 'right', 1, 1781085670.0394974, 0);
INSERT INTO public.claims VALUES (5, 3, 4, '4C', 1, 'right', 1, 1781085670.0396879, 0);
INSERT INTO public.claims VALUES (5, 3, 5, 'KC', 1, 'right', 1, 1781085670.039781, 0);
INSERT INTO public.claims VALUES (6, 1, 1, '7S', 1, 'wrong', 0, 1781085671.0438676, 1001);
INSERT INTO public.claims VALUES (6, 1, 2, 'JC', 1, 'wrong', 0, 1781085672.0446186, 1001);
INSERT INTO public.claims VALUES (6, 1, 3, '7C', 1, 'right', 1, 1781085673.0453472, 1001);
INSERT INTO public.claims VALUES (6, 1, 4, 'QH', 1, 'right', 1, 1781085674.0460927, 1001);
INSERT INTO public.claims VALUES (6, 1, 5, '8C', 1, 'right', 1, 1781085675.0470226, 1001);
INSERT INTO public.claims VALUES (6, 1, 5, '8D', 2, 'right', 1, 1781085675.0470235, 1001);
INSERT INTO public.claims VALUES (6, 1, 6, '3S', 1, 'right', 1, 1781085676.0478745, 1001);
INSERT INTO public.claims VALUES (6, 1, 7, '2D', 1, 'right', 1, 1781085677.0487263, 1001);
INSERT INTO public.claims VALUES (6, 1, 8, '8H', 1, 'right', 1, 1781085678.049651, 1001);
INSERT INTO public.claims VALUES (6, 1, 9, '6C', 1, 'right', 1, 1781085679.0502996, 1001);
INSERT INTO public.claims VALUES (6, 1, 9, '6H', 2, 'right', 1, 1781085679.0503006, 1001);
INSERT INTO public.claims VALUES (6, 1, 10, '2D', 1, 'right', 1, 1781085680.051454, 1001);
INSERT INTO public.claims VALUES (6, 3, 1, 'KD', 1, 'right', 1, 1781085680.05415, 0);
INSERT INTO public.claims VALUES (6, 3, 2, 'QD', 1, 'right', 1, 1781085680.0543993, 0);
INSERT INTO public.claims VALUES (6, 3, 3, '7C', 1, 'right', 1, 1781085680.0546935, 0);
INSERT INTO public.claims VALUES (7, 4, 1, 'JH', 1, 'right', 1, 1781776881.311375, 1254);
INSERT INTO public.claims VALUES (7, 4, 3, '2C', 1, 'right', 1, 1781776884.5630426, 1751);
INSERT INTO public.claims VALUES (7, 4, 3, '2S', 2, 'right', 1, 1781776884.5630436, 1751);
INSERT INTO public.claims VALUES (7, 4, 5, 'JS', 1, 'right', 1, 1781776888.8147678, 2251);
INSERT INTO public.claims VALUES (7, 5, 2, 'QS', 1, 'right', 1, 1781776882.8122404, 1501);
INSERT INTO public.claims VALUES (7, 6, 4, 'QD', 2, 'right', 1, 1781776886.5639882, 2001);
INSERT INTO public.claims VALUES (7, 6, 4, 'QH', 1, 'right', 1, 1781776886.563987, 2001);
INSERT INTO public.claims VALUES (8, 4, 4, '4C', 2, 'right', 1, 1782468095.3198857, 2001);
INSERT INTO public.claims VALUES (8, 4, 4, '4H', 4, 'right', 1, 1782468095.3198876, 2001);
INSERT INTO public.claims VALUES (8, 4, 4, '9C', 3, 'right', 1, 1782468095.3198867, 2001);
INSERT INTO public.claims VALUES (8, 4, 4, '9D', 1, 'right', 1, 1782468095.3198848, 2001);
INSERT INTO public.claims VALUES (8, 5, 1, '3C', 1, 'right', 1, 1782468090.067635, 1251);
INSERT INTO public.claims VALUES (8, 5, 1, 'QC', 2, 'right', 1, 1782468090.0676363, 1251);
INSERT INTO public.claims VALUES (8, 5, 2, 'JH', 1, 'right', 1, 1782468091.5683112, 1501);
INSERT INTO public.claims VALUES (8, 5, 5, '8C', 1, 'right', 1, 1782468097.5705154, 2251);
INSERT INTO public.claims VALUES (8, 6, 3, 'QH', 1, 'right', 1, 1782468093.3191323, 1751);
INSERT INTO public.claims VALUES (9, 6, 1, 'QS', 1, 'right', 1, 1782468097.5719252, 0);
INSERT INTO public.claims VALUES (10, 3, 1, 'QC', 2, 'right', 1, 1782468097.5760252, 0);
INSERT INTO public.claims VALUES (10, 3, 1, 'QD', 1, 'right', 1, 1782468097.576024, 0);
INSERT INTO public.claims VALUES (10, 3, 2, '4C', 1, 'right', 1, 1782468097.5761542, 0);
INSERT INTO public.claims VALUES (10, 3, 3, '6H', 1, 'right', 1, 1782468097.576275, 0);
INSERT INTO public.claims VALUES (10, 3, 4, '2C', 1, 'right', 1, 1782468097.5764184, 0);
INSERT INTO public.claims VALUES (10, 3, 5, '6S', 1, 'right', 1, 1782468097.576589, 0);
INSERT INTO public.claims VALUES (10, 3, 6, '10D', 1, 'right', 1, 1782468097.5767128, 0);
INSERT INTO public.claims VALUES (10, 3, 7, 'KH', 1, 'right', 1, 1782468097.5768793, 0);
INSERT INTO public.claims VALUES (10, 3, 8, 'KS', 1, 'right', 1, 1782468097.5770493, 0);
INSERT INTO public.claims VALUES (10, 3, 9, '3C', 1, 'right', 1, 1782468097.5773013, 0);
INSERT INTO public.claims VALUES (10, 3, 9, '3S', 2, 'right', 1, 1782468097.5773022, 0);
INSERT INTO public.claims VALUES (10, 3, 10, '10H', 2, 'right', 1, 1782468097.577697, 0);
INSERT INTO public.claims VALUES (10, 3, 10, '10S', 1, 'right', 1, 1782468097.577696, 0);
INSERT INTO public.claims VALUES (11, 3, 1, 'JH', 1, 'right', 1, 1782554497.5793855, 0);
INSERT INTO public.claims VALUES (11, 3, 2, 'KD', 1, 'right', 1, 1782554497.5796373, 0);
INSERT INTO public.claims VALUES (11, 3, 2, 'KS', 2, 'right', 1, 1782554497.5796382, 0);
INSERT INTO public.claims VALUES (11, 3, 3, '2C', 1, 'right', 1, 1782554497.5798514, 0);
INSERT INTO public.claims VALUES (11, 3, 4, 'JC', 1, 'right', 1, 1782554497.5799754, 0);
INSERT INTO public.claims VALUES (11, 3, 4, 'JD', 2, 'right', 1, 1782554497.5799766, 0);
INSERT INTO public.claims VALUES (11, 3, 5, '3D', 1, 'right', 1, 1782554497.5801418, 0);
INSERT INTO public.claims VALUES (11, 3, 5, '3H', 2, 'right', 1, 1782554497.5801427, 0);
INSERT INTO public.claims VALUES (11, 3, 6, 'QD', 1, 'right', 1, 1782554497.5803318, 0);
INSERT INTO public.claims VALUES (11, 3, 7, '2C', 2, 'right', 1, 1782554497.5806372, 0);
INSERT INTO public.claims VALUES (11, 3, 7, '2D', 1, 'right', 1, 1782554497.5806363, 0);
INSERT INTO public.claims VALUES (11, 3, 8, '2C', 1, 'right', 1, 1782554497.5809047, 0);
INSERT INTO public.claims VALUES (11, 3, 8, '2S', 2, 'right', 1, 1782554497.5809057, 0);
INSERT INTO public.claims VALUES (11, 3, 9, 'KD', 1, 'right', 1, 1782554497.5813332, 0);
INSERT INTO public.claims VALUES (11, 3, 10, '7C', 1, 'right', 1, 1782554497.5815444, 0);
INSERT INTO public.claims VALUES (11, 3, 10, '7H', 3, 'right', 1, 1782554497.5815463, 0);
INSERT INTO public.claims VALUES (11, 3, 10, '7S', 2, 'right', 1, 1782554497.5815454, 0);
INSERT INTO public.claims VALUES (11, 6, 1, 'JH', 1, 'right', 1, 1782554531.838184, 0);
INSERT INTO public.claims VALUES (11, 6, 2, 'KD', 1, 'right', 1, 1782554531.8383882, 0);
INSERT INTO public.claims VALUES (11, 6, 2, 'KS', 2, 'right', 1, 1782554531.8383894, 0);
INSERT INTO public.claims VALUES (11, 6, 3, '2C', 1, 'right', 1, 1782554531.8384979, 0);
INSERT INTO public.claims VALUES (11, 6, 4, 'JC', 1, 'right', 1, 1782554531.8385885, 0);
INSERT INTO public.claims VALUES (11, 6, 4, 'JD', 2, 'right', 1, 1782554531.8385897, 0);
INSERT INTO public.claims VALUES (11, 6, 5, '3D', 1, 'right', 1, 1782554531.8386908, 0);
INSERT INTO public.claims VALUES (11, 6, 5, '3H', 2, 'right', 1, 1782554531.8386917, 0);
INSERT INTO public.claims VALUES (11, 6, 6, 'QD', 1, 'right', 1, 1782554531.8388052, 0);
INSERT INTO public.claims VALUES (11, 6, 7, '2C', 2, 'right', 1, 1782554531.8388972, 0);
INSERT INTO public.claims VALUES (11, 6, 7, '2D', 1, 'right', 1, 1782554531.8388963, 0);
INSERT INTO public.claims VALUES (11, 6, 8, '2C', 1, 'right', 1, 1782554531.8389904, 0);
INSERT INTO public.claims VALUES (11, 6, 8, '2S', 2, 'right', 1, 1782554531.8389914, 0);
INSERT INTO public.claims VALUES (12, 1, 1, '5D', 1, 'wrong', 0, 1782554498.5870452, 1001);
INSERT INTO public.claims VALUES (12, 1, 2, '10D', 1, 'right', 1, 1782554499.5877461, 1001);
INSERT INTO public.claims VALUES (12, 1, 2, '10H', 2, 'right', 1, 1782554499.587747, 1001);
INSERT INTO public.claims VALUES (12, 1, 3, '10D', 1, 'right', 1, 1782554500.5886626, 1001);
INSERT INTO public.claims VALUES (12, 1, 3, '10H', 2, 'right', 1, 1782554500.5886636, 1001);
INSERT INTO public.claims VALUES (12, 1, 4, '2C', 1, 'right', 1, 1782554501.5896196, 1001);
INSERT INTO public.claims VALUES (12, 1, 5, '5D', 1, 'right', 1, 1782554502.5904608, 1001);
INSERT INTO public.claims VALUES (12, 1, 6, 'QC', 1, 'right', 1, 1782554503.5912566, 1001);
INSERT INTO public.claims VALUES (12, 1, 7, '7C', 3, 'right', 1, 1782554504.5920556, 1001);
INSERT INTO public.claims VALUES (12, 1, 7, '7D', 1, 'right', 1, 1782554504.5920534, 1001);
INSERT INTO public.claims VALUES (12, 1, 7, '7S', 2, 'right', 1, 1782554504.5920544, 1001);
INSERT INTO public.claims VALUES (12, 1, 8, '9S', 1, 'right', 1, 1782554505.5928981, 1001);
INSERT INTO public.claims VALUES (12, 1, 9, '2H', 1, 'right', 1, 1782554506.593697, 1001);
INSERT INTO public.claims VALUES (12, 1, 9, '2S', 2, 'right', 1, 1782554506.593698, 1001);
INSERT INTO public.claims VALUES (12, 1, 10, 'QC', 1, 'right', 1, 1782554507.5978012, 1000);
INSERT INTO public.claims VALUES (12, 2, 1, '2H', 1, 'right', 1, 1782554527.6153703, 0);
INSERT INTO public.claims VALUES (12, 2, 2, '10D', 1, 'right', 1, 1782554527.6154935, 0);
INSERT INTO public.claims VALUES (12, 2, 2, '10H', 2, 'right', 1, 1782554527.6154945, 0);
INSERT INTO public.claims VALUES (12, 2, 3, '10D', 1, 'right', 1, 1782554527.6156235, 0);
INSERT INTO public.claims VALUES (12, 2, 3, '10H', 2, 'right', 1, 1782554527.6156244, 0);
INSERT INTO public.claims VALUES (12, 2, 4, '2C', 1, 'right', 1, 1782554527.6157625, 0);
INSERT INTO public.claims VALUES (12, 7, 1, '5D', 1, 'wrong', 0, 1782554508.600243, 1001);
INSERT INTO public.claims VALUES (12, 7, 2, '5D', 1, 'wrong', 0, 1782554509.6008937, 1001);
INSERT INTO public.claims VALUES (12, 7, 3, '7D', 1, 'wrong', 0, 1782554510.6016483, 1001);
INSERT INTO public.claims VALUES (12, 7, 4, '2C', 1, 'right', 1, 1782554511.6023526, 1001);
INSERT INTO public.claims VALUES (12, 7, 5, '5D', 1, 'right', 1, 1782554512.602993, 1001);
INSERT INTO public.claims VALUES (12, 7, 6, 'QC', 1, 'right', 1, 1782554513.6036332, 1001);
INSERT INTO public.claims VALUES (12, 7, 7, '7C', 3, 'right', 1, 1782554514.6042938, 1001);
INSERT INTO public.claims VALUES (12, 7, 7, '7D', 1, 'right', 1, 1782554514.604292, 1001);
INSERT INTO public.claims VALUES (12, 7, 7, '7S', 2, 'right', 1, 1782554514.6042929, 1001);
INSERT INTO public.claims VALUES (12, 7, 8, '9S', 1, 'right', 1, 1782554515.6049886, 1001);
INSERT INTO public.claims VALUES (12, 7, 9, '2H', 1, 'right', 1, 1782554516.60569, 1001);
INSERT INTO public.claims VALUES (12, 7, 9, '2S', 2, 'right', 1, 1782554516.605691, 1001);
INSERT INTO public.claims VALUES (12, 7, 10, 'QC', 1, 'right', 1, 1782554517.606366, 1001);
INSERT INTO public.claims VALUES (13, 1, 1, 'KD', 1, 'right', 1, 1782554518.6082296, 1001);
INSERT INTO public.claims VALUES (13, 1, 2, 'KD', 1, 'right', 1, 1782554519.608906, 1001);
INSERT INTO public.claims VALUES (13, 1, 3, '3S', 1, 'right', 1, 1782554520.6095767, 1001);
INSERT INTO public.claims VALUES (13, 1, 4, '3C', 1, 'right', 1, 1782554521.6103039, 1001);
INSERT INTO public.claims VALUES (13, 1, 5, '10C', 2, 'right', 1, 1782554522.610959, 1001);
INSERT INTO public.claims VALUES (13, 1, 5, '10S', 1, 'right', 1, 1782554522.610958, 1001);
INSERT INTO public.claims VALUES (13, 1, 6, '3D', 2, 'right', 1, 1782554523.611627, 1001);
INSERT INTO public.claims VALUES (13, 1, 6, '3S', 1, 'right', 1, 1782554523.6116261, 1001);
INSERT INTO public.claims VALUES (13, 1, 7, '2S', 1, 'right', 1, 1782554524.612275, 1001);
INSERT INTO public.claims VALUES (13, 1, 8, '3S', 1, 'right', 1, 1782554525.612939, 1001);
INSERT INTO public.claims VALUES (13, 1, 9, '10D', 1, 'right', 1, 1782554526.6135962, 1001);
INSERT INTO public.claims VALUES (13, 1, 10, 'KD', 1, 'right', 1, 1782554527.614282, 1001);
INSERT INTO public.claims VALUES (14, 8, 1, '5C', 2, 'right', 1, 1782554527.6166525, 0);
INSERT INTO public.claims VALUES (14, 8, 1, '5D', 1, 'right', 1, 1782554527.6166513, 0);
INSERT INTO public.claims VALUES (14, 8, 2, 'KC', 1, 'right', 1, 1782554527.616755, 0);
INSERT INTO public.claims VALUES (14, 8, 2, 'KH', 2, 'right', 1, 1782554527.616756, 0);
INSERT INTO public.claims VALUES (14, 8, 3, '5H', 1, 'right', 1, 1782554527.616996, 0);
INSERT INTO public.claims VALUES (14, 8, 4, '3D', 1, 'right', 1, 1782554527.6172621, 0);
INSERT INTO public.claims VALUES (14, 8, 5, '5C', 1, 'right', 1, 1782554527.6174252, 0);
INSERT INTO public.claims VALUES (14, 8, 6, 'KC', 1, 'right', 1, 1782554527.6175404, 0);
INSERT INTO public.claims VALUES (14, 8, 6, 'KS', 2, 'right', 1, 1782554527.6175413, 0);
INSERT INTO public.claims VALUES (14, 8, 7, '2C', 2, 'right', 1, 1782554527.6176639, 0);
INSERT INTO public.claims VALUES (14, 8, 7, '2D', 1, 'right', 1, 1782554527.617663, 0);
INSERT INTO public.claims VALUES (14, 8, 8, 'QD', 1, 'right', 1, 1782554527.617764, 0);
INSERT INTO public.claims VALUES (15, 1, 1, '4C', 2, 'right', 1, 1782554527.6268806, 1);
INSERT INTO public.claims VALUES (15, 1, 2, '5C', 1, 'right', 1, 1782554527.6275945, 1);
INSERT INTO public.claims VALUES (15, 1, 3, '8S', 1, 'right', 1, 1782554527.628234, 1);
INSERT INTO public.claims VALUES (15, 1, 4, 'KC', 2, 'right', 1, 1782554527.6289752, 1);
INSERT INTO public.claims VALUES (15, 1, 4, 'KH', 1, 'right', 1, 1782554527.6288922, 1);
INSERT INTO public.claims VALUES (15, 1, 4, 'KS', 3, 'right', 1, 1782554527.6290426, 1);
INSERT INTO public.claims VALUES (15, 1, 5, '6H', 1, 'right', 1, 1782554527.629857, 1);
INSERT INTO public.claims VALUES (15, 2, 1, 'KH', 1, 'wrong', 0, 1782554527.6267843, 1);
INSERT INTO public.claims VALUES (17, 1, 1, '9H', 1, 'right', 95, 1782554528.4323335, 801);
INSERT INTO public.claims VALUES (17, 1, 2, 'JC', 1, 'right', 95, 1782554531.8340442, 801);
INSERT INTO public.claims VALUES (17, 2, 1, '9H', 2, 'shared', 90, 1782554529.232408, 1601);
INSERT INTO public.claims VALUES (17, 3, 1, '9H', 3, 'shared', 85, 1782554530.0324852, 2401);
INSERT INTO public.claims VALUES (18, 3, 1, '3H', 1, 'right', 1, 1782554531.834619, 0);
INSERT INTO public.claims VALUES (19, 1, 1, '5S', 1, 'right', 1, 1782554531.8351, 0);
INSERT INTO public.claims VALUES (21, 5, 1, 'QC', 1, 'right', 1, 1782554531.8357143, 0);
INSERT INTO public.claims VALUES (21, 6, 2, '6H', 1, 'wrong', 0, 1782554531.8358042, 0);
INSERT INTO public.claims VALUES (22, 6, 1, '6H', 1, 'right', 1, 1782554531.8360803, 0);
INSERT INTO public.claims VALUES (23, 5, 1, '2S', 1, 'right', 1, 1782554531.8370433, 0);
INSERT INTO public.claims VALUES (23, 9, 1, '2S', 1, 'right', 1, 1782554531.8374546, NULL);
INSERT INTO public.claims VALUES (24, 5, 1, '2C', 1, 'right', 1, 1782554531.8397012, 0);
INSERT INTO public.daily_results VALUES ('2026-06-26', 13, 0, 1);
INSERT INTO public.daily_results VALUES ('2026-06-27', 17, 0, 1);
INSERT INTO public.duels VALUES (6, 1, NULL, 1781085680.051454, NULL);
INSERT INTO public.duels VALUES (12, 1, NULL, 1782554507.5978012, NULL);
INSERT INTO public.duels VALUES (13, 1, 7, 1782554527.614282, NULL);
INSERT INTO public.exclusions VALUES (1, 3);
INSERT INTO public.games VALUES (1, 'live', 'finished', 1, 1, '6 nojokers replace rounds=5 freeze race auto both', 2, '7da16125bc7b793a6144fdd26f0e8f3a', NULL, NULL, NULL, NULL, 1781085600.007134, 1781085600.0090532, 1781085600.010438, 5, NULL, false, 2, NULL, NULL, NULL, 'person');
INSERT INTO public.games VALUES (2, 'live', 'finished', 1, 1, '6 nojokers replace rounds=5 minus race auto both', 2, '7378f2821e18166f69c1c0e8db4eb31d', NULL, NULL, NULL, NULL, 1781085600.01273, 1781085600.0140083, 1781085640.022183, 5, NULL, false, 3, NULL, NULL, NULL, 'person');
INSERT INTO public.games VALUES (3, 'live', 'finished', 1, 1, '8 nojokers replace rounds=5 freeze race auto both teams', 2, '53fac96911dd2422cb42bc74763b904d', NULL, NULL, NULL, NULL, 1781085640.0230381, 1781085640.0242963, 1781085640.0287051, 5, NULL, false, 3, NULL, 1, 1, NULL);
INSERT INTO public.games VALUES (4, 'live', 'finished', 1, 1, '8 nojokers replace rounds=5 freeze race auto both teams', 2, 'b84aa710e68577c43cccaa62ba16aa41', NULL, NULL, NULL, NULL, 1781085640.0287051, 1781085670.033506, 1781085670.0371602, 5, NULL, false, 2, NULL, 1, 2, NULL);
INSERT INTO public.games VALUES (5, 'live', 'finished', 1, 3, '6 nojokers replace rounds=5 freeze race auto both', 2, '079d1388e82a6946af3db8a66398d170', NULL, NULL, NULL, NULL, 1781085670.038719, 1781085670.039114, 1781085670.039781, 5, NULL, false, 2, NULL, NULL, NULL, 'person');
INSERT INTO public.games VALUES (6, 'duel', 'finished', NULL, 1, '8 nojokers replace rounds=10 freeze race auto both', 2, '2c95c10998fc1d3c8cad2a31299b6630', NULL, NULL, NULL, 1781690480.051454, 1781085670.0424736, 1781085670.0424736, 1781776880.0594628, 10, 'no group', false, 2, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, 'live', 'finished', 4, 4, '6 nojokers replace rounds=5 freeze race auto both', 2, '768b83dcdd19307fa172f37639f753b0', NULL, NULL, NULL, NULL, 1781776880.05558, 1781776880.056484, 1781776888.8147678, 5, NULL, false, 3, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (8, 'live', 'finished', 4, 4, '6 jokers replace rounds=5 minus race auto both', 2, '373d8db296d14310b35ad4e5a0b51690', NULL, NULL, NULL, NULL, 1782468088.8160434, 1782468088.8167632, 1782468097.5705154, 5, NULL, false, 3, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (9, 'live', 'stopped', 4, 5, '8 nojokers replace full freeze race auto both', 2, '7c6ddc21f3ccd3451ab8e4f671c7963e', NULL, NULL, NULL, NULL, 1782468097.5715625, 1782468097.5717413, 1782468097.5721395, 1, 'few people', false, 2, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (10, 'daily', 'finished', NULL, NULL, '8 nojokers replace rounds=10 freeze race auto both', 2, '73899707f87bf0298d05bc61a8d69fde', NULL, '2026-06-26', NULL, 1782518400, 1782468097.575557, 1782468097.575557, 1782554497.5810373, 10, 'no group', false, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (11, 'daily', 'running', NULL, NULL, '8 nojokers replace rounds=10 freeze race auto both', 2, '5ce5a1abda7fe66f7670242de12b56c1', NULL, '2026-06-27', NULL, 1782604800, 1782554497.5787199, 1782554497.5787199, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (12, 'duel', 'running', NULL, 1, '8 nojokers replace rounds=10 freeze race auto both', 2, 'b58a3b3bc6eafe9aa4aa0b7ebe1b4d88', NULL, NULL, NULL, 1783159307.5978012, 1782554497.5859709, 1782554497.5859709, NULL, 10, 'no group', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (13, 'duel', 'running', NULL, 1, '8 nojokers replace rounds=10 freeze race auto both', 2, '02d61e34755dcb77021de1d1330b8db8', NULL, NULL, NULL, 1783159327.614282, 1782554517.6072974, 1782554517.6072974, NULL, 10, 'no group', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14, 'sprint', 'running', NULL, 8, '8 nojokers replace rounds=10 freeze race auto both', 2, '785939f34021fa27687f40ede1332b85', NULL, NULL, NULL, 1782640927.616404, 1782554527.616404, 1782554527.616404, NULL, NULL, 'no group', false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (15, 'live', 'finished', 11, 1, '8 nojokers replace rounds=5 freeze race auto both', 2, 'bd18154a45b6b2bdb4caf8ba94bf1919', NULL, NULL, NULL, NULL, 1782554527.6252794, 1782554527.6260524, 1782554527.629857, 5, NULL, false, 2, NULL, 2, 1, NULL);
INSERT INTO public.games VALUES (16, 'live', 'lobby', 11, 1, '8 nojokers replace rounds=5 freeze race auto both', 2, '73891ac1f2f0aae27dde4526212a30bc', NULL, NULL, NULL, NULL, 1782554527.629857, NULL, NULL, NULL, NULL, false, NULL, NULL, 2, 2, NULL);
INSERT INTO public.games VALUES (17, 'live', 'running', 12, 1, '6 nojokers replace rounds=3 freeze crowd auto both', 2, 'a35e0fe4039aefb8a6ca13ce09885f76', NULL, NULL, NULL, NULL, 1782554527.6313474, 1782554527.631719, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 'person');
INSERT INTO public.games VALUES (18, 'live', 'running', 8, 2, '6 nojokers replace rounds=2 freeze race auto both', 2, 'd9e6a87c3ee1fa9e3d392266428cff65', NULL, NULL, NULL, NULL, 1782554531.8341079, 1782554531.834498, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (19, 'inline', 'running', NULL, 1, '6 nojokers replace rounds=3 freeze race auto both', 2, '9f89f07b1b054ec1edd6f170e05432d7', NULL, NULL, NULL, NULL, 1782554531.8348277, 1782554531.8349478, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (20, 'live', 'lobby', 14, 5, '8 nojokers replace rounds=1 freeze race auto both', 2, '6f22d92e45a80fa220750ba11ae90f2c', NULL, NULL, NULL, NULL, 1782554531.8351815, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (21, 'live', 'running', 15, 5, '8 nojokers replace rounds=3 freeze race auto both', 2, 'bb59a39240b000fa3f28b1441c59dc40', NULL, NULL, NULL, NULL, 1782554531.8354046, 1782554531.8355978, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (22, 'live', 'running', 16, 5, '8 nojokers replace rounds=2 freeze race auto both', 2, '223da887148540f47879016437a25bcb', NULL, NULL, NULL, NULL, 1782554531.8358562, 1782554531.8359845, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (23, 'challenge', 'running', 17, 4, '8 nojokers replace rounds=2 freeze race auto both', 2, 'b2987b17c576ae21ba78549db590a9b5', NULL, NULL, 'CWNCJ6FK', 1782561731.8364518, 1782554531.8364518, 1782554531.8364518, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (24, 'live', 'running', 21, 5, '8 nojokers replace full freeze race auto both', 2, 'b042d65729b458fa48b8186aec02ba18', NULL, NULL, NULL, NULL, 1782554531.8394878, 1782554531.8396142, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.members VALUES (1, 1);
INSERT INTO public.members VALUES (1, 2);
INSERT INTO public.members VALUES (1, 3);
INSERT INTO public.members VALUES (4, 4);
INSERT INTO public.members VALUES (4, 5);
INSERT INTO public.members VALUES (4, 6);
INSERT INTO public.members VALUES (8, 2);
INSERT INTO public.members VALUES (8, 3);
INSERT INTO public.members VALUES (11, 1);
INSERT INTO public.members VALUES (11, 2);
INSERT INTO public.members VALUES (12, 1);
INSERT INTO public.members VALUES (12, 2);
INSERT INTO public.members VALUES (12, 3);
INSERT INTO public.members VALUES (14, 5);
INSERT INTO public.members VALUES (15, 5);
INSERT INTO public.members VALUES (15, 6);
INSERT INTO public.members VALUES (16, 5);
INSERT INTO public.members VALUES (16, 6);
INSERT INTO public.members VALUES (17, 5);
INSERT INTO public.members VALUES (17, 9);
INSERT INTO public.members VALUES (21, 5);
INSERT INTO public.next_times VALUES (1, 2, 1781085670.0407453);
INSERT INTO public.night_answers VALUES (8, 1, true, 1782554527.6211255, false);
INSERT INTO public.night_answers VALUES (8, 2, false, 1782554527.6226635, false);
INSERT INTO public.night_answers VALUES (8, 3, true, 1782554527.6219482, false);
INSERT INTO public.night_drafts VALUES (1, 9, 0, 2, '8 nojokers replace rounds=10 freeze crowd auto both', NULL, 1782554527.6234725);
INSERT INTO public.night_drafts VALUES (2, 10, 0, 3, '8 nojokers replace rounds=10 freeze crowd auto both', 'w4-2000', 1782554527.624453);
INSERT INTO public.nights VALUES (8, 7, 1, '8 nojokers replace rounds=1 freeze race auto both', 'w0123456-1500', 1782565200, 1782564600, NULL, NULL, 0, 11, 4);
INSERT INTO public.outbox VALUES (22, 5, 0, 'send', NULL, '{"text": "\u2694\ufe0f <b>\ue0001:24\ue001 has played a rematch, and it is your turn</b>\nTo beat: 12 cards \u00b7 10.0 s", "keyboard": [[["Beat my run", "1:va:13-b1848d72ea481083", null, "primary"]], [["\ud83d\udd15 No more of these", "1:kc:duel:0", null, null]]], "call": "duel", "group": 0}', false, 0, 1782554527.614282, 3, false, false, 1782568800, 'e0e242cc63ed1d72ece4647f');
INSERT INTO public.outbox VALUES (36, 1, 0, 'send', 23, '{"text": "\ud83d\udcdc <b>History</b>\nTap a number to open that game.\n\n<b>1. <tg-time unix=\"1781085670\" format=\"dt\">Jun 10, 2026 10:01 UTC</tg-time></b>\n\u2003\ud83e\udd47 \u200e\ue0003:16\ue001: 7\n\n<b>\ud83c\udfc6 Tournament</b> \u00b7 \ue0001:24\ue001 wins!\n<b>2. <tg-time unix=\"1781085670\" format=\"dt\">Jun 10, 2026 10:01 UTC</tg-time></b>\n\u2003\ud83e\udd47 \u200e\ue0002:16\ue001: 7 \u00b7 game 2 of 2\n<b>3. <tg-time unix=\"1781085640\" format=\"dt\">Jun 10, 2026 10:00 UTC</tg-time></b>\n\u2003\ud83e\udd47 \u200e\ue0001:16\ue001: 9 \u00b7 game 1 of 2\n\n<b>4. <tg-time unix=\"1781085640\" format=\"dt\">Jun 10, 2026 10:00 UTC</tg-time></b>\n\u2003\ud83e\udd47 \u200e\ue0003:16\ue001: 0\n<b>5. <tg-time unix=\"1781085600\" format=\"dt\">Jun 10, 2026 10:00 UTC</tg-time></b>\n\u2003\ud83e\udd47 \u200e\ue0001:16\ue001: 5", "keyboard": [[["1", "1:hg:5:5", null, null], ["2", "1:hg:4:5", null, null], ["3", "1:hg:3:5", null, null], ["4", "1:hg:2:5", null, null]], [["5", "1:hg:1:5", null, null]]]}', false, 0, 1782554531.8402677, 1, false, false, NULL, 'c895703352caa4593f4f1ac2');
INSERT INTO public.outbox VALUES (37, 22, 0, 'send', 1, '{"text": "No game is running here.", "keyboard": [[["New game", "1:gn", null, "primary"], ["Help", "1:go:help", null, null]]]}', false, 0, 1782554531.8403935, 1, false, false, NULL, 'b100673977cc31fd30782769');
INSERT INTO public.overflow VALUES (1, '{"update_id": 738680070, "message": {"message_id": 75, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (2, '{"update_id": 738680071, "message": {"message_id": 76, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (3, '{"update_id": 738680072, "message": {"message_id": 77, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (4, '{"update_id": 738680073, "message": {"message_id": 78, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (5, '{"update_id": 738680074, "message": {"message_id": 79, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (6, '{"update_id": 738680075, "message": {"message_id": 80, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (7, '{"update_id": 738680076, "message": {"message_id": 81, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (8, '{"update_id": 738680077, "message": {"message_id": 82, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (9, '{"update_id": 738680078, "message": {"message_id": 83, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (10, '{"update_id": 738680079, "message": {"message_id": 84, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (11, '{"update_id": 738680080, "message": {"message_id": 85, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (12, '{"update_id": 738680081, "message": {"message_id": 86, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (13, '{"update_id": 738680082, "message": {"message_id": 87, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (14, '{"update_id": 738680083, "message": {"message_id": 88, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (15, '{"update_id": 738680084, "message": {"message_id": 89, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (16, '{"update_id": 738680085, "message": {"message_id": 90, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (17, '{"update_id": 738680086, "message": {"message_id": 91, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (18, '{"update_id": 738680087, "message": {"message_id": 92, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (19, '{"update_id": 738680088, "message": {"message_id": 93, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (20, '{"update_id": 738680089, "message": {"message_id": 94, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (21, '{"update_id": 738680090, "message": {"message_id": 95, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (22, '{"update_id": 738680091, "message": {"message_id": 96, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (23, '{"update_id": 738680092, "message": {"message_id": 97, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (24, '{"update_id": 738680093, "message": {"message_id": 98, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (25, '{"update_id": 738680094, "message": {"message_id": 99, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/score", "entities": [{"type": "bot_command", "offset": 0, "length": 6}]}}');
INSERT INTO public.overflow VALUES (26, '{"update_id": 738680095, "message": {"message_id": 100, "date": 1782554531, "chat": {"id": -4000000020, "type": "group", "title": "flood"}, "from": {"id": 5000000002, "is_bot": false, "first_name": "John", "language_code": "en"}, "text": "/newgame 6 rounds=1", "entities": [{"type": "bot_command", "offset": 0, "length": 8}]}}');
INSERT INTO public.parked_updates VALUES (8, 21, '{"update_id": 738679995, "message": {"message_id": 3, "date": 1782554531, "chat": {"id": -4000000014, "type": "group", "title": "parked"}, "from": {"id": 5000000001, "is_bot": false, "first_name": "Stine", "language_code": "en"}, "text": "/stop", "entities": [{"type": "bot_command", "offset": 0, "length": 5}]}}');
INSERT INTO public.periods VALUES (1, 'month', '2026-06-01', 1780272000, 1782864000);
INSERT INTO public.periods VALUES (1, 'week', '2026-06-08', 1780876800, 1781481600);
INSERT INTO public.periods VALUES (4, 'month', '2026-06-01', 1780272000, 1782864000);
INSERT INTO public.periods VALUES (4, 'week', '2026-06-15', 1781481600, 1782086400);
INSERT INTO public.periods VALUES (4, 'week', '2026-06-22', 1782086400, 1782691200);
INSERT INTO public.periods VALUES (11, 'month', '2026-06-01', 1780272000, 1782864000);
INSERT INTO public.periods VALUES (11, 'week', '2026-06-22', 1782086400, 1782691200);
INSERT INTO public.phones VALUES (4, '+12025550172', NULL);
INSERT INTO public.phones VALUES (9, '+12025550171', 23);
INSERT INTO public.players VALUES (1, 'Ola', 5000000004, NULL, NULL);
INSERT INTO public.players VALUES (2, 'Per', 5000000005, NULL, NULL);
INSERT INTO public.players VALUES (3, 'Eva', 5000000006, NULL, NULL);
INSERT INTO public.players VALUES (4, 'Stine', 5000000001, NULL, NULL);
INSERT INTO public.players VALUES (5, 'John', 5000000002, NULL, NULL);
INSERT INTO public.players VALUES (6, 'Mia', 5000000003, NULL, NULL);
INSERT INTO public.players VALUES (7, 'Liv', 5000000007, NULL, NULL);
INSERT INTO public.players VALUES (8, 'Tor', 5000000008, NULL, NULL);
INSERT INTO public.players VALUES (9, 'Ada', NULL, NULL, NULL);
INSERT INTO public.published_menus VALUES ('ar', '761f8e859a2476de93997de9083ddd4e0a9c35991a87963c6fcfd30d8c6e6a32');
INSERT INTO public.published_menus VALUES ('da', '00a018d9e54287f03774a0147d7bf9017fc3179a224bd79a11502fb39df893cf');
INSERT INTO public.published_menus VALUES ('de', 'ffed0ff54ebe90447c3351e49cbec2c6443def3780140a98365c3a6669a219e5');
INSERT INTO public.published_menus VALUES ('en', '3425a09afb2d9c16fa0980390104031c9783edaa71322a8460c9d715d96874f1');
INSERT INTO public.published_menus VALUES ('es', 'e6ec770c9fc2b2aab70bdafeed82518a86e3b3b0b89e2044357ba00c694f243c');
INSERT INTO public.published_menus VALUES ('fa', '7e6d9527417aeb6339373162f64b0be2ccda652b94a43c9bce9318d443e3b2ab');
INSERT INTO public.published_menus VALUES ('fr', '4c9b4d196e0e7978625c410a11259d6337edf66367b4047dd05c8e4d2eae6e04');
INSERT INTO public.ratings VALUES (1, 1, 24.391014821752627, 7.285640358509816, 5, 9, 0, 0, 1);
INSERT INTO public.ratings VALUES (1, 2, 22.4789517615218, 7.433578322063346, 4, 7, 1, 1, 1);
INSERT INTO public.ratings VALUES (1, 3, 28.312349907220003, 7.650405205399435, 3, 7, 0, 1, 1);
INSERT INTO public.ratings VALUES (4, 4, 28.32038361940897, 8.066971896824288, 2, 4, 1254, 2, 2);
INSERT INTO public.ratings VALUES (4, 5, 22.393049795617323, 7.95442491443045, 2, 4, 1251, 1, 1);
INSERT INTO public.ratings VALUES (4, 6, 24.30259380857877, 7.936851213258746, 2, 2, 1751, 0, 0);
INSERT INTO public.ratings VALUES (11, 1, 27.635389493140497, 8.06590141354368, 1, 7, 1, 1, 1);
INSERT INTO public.ratings VALUES (11, 2, 22.364610506859503, 8.06590141354368, 1, 0, NULL, 0, 0);
INSERT INTO public.receipts VALUES ('738679693:1414467c', '["",false,null,null,null]', 1781258400.007134);
INSERT INTO public.receipts VALUES ('738679694:79080bfc', '["Dealing. Get ready!",false,null,null,null]', 1781086500.0090532);
INSERT INTO public.receipts VALUES ('738679695:e76c9e5f', '["✅ J♦️ is yours! +1",false,null,null,null]', 1781086500.009354);
INSERT INTO public.receipts VALUES ('738679696:906baec9', '["⏱ Too late: 1:24 was first to J♦️.",false,null,null,null]', 1781086500.0096185);
INSERT INTO public.receipts VALUES ('738679697:962ff73', '["✅ 2♦️ is yours! +1",false,null,null,null]', 1781086500.0098555);
INSERT INTO public.receipts VALUES ('738679698:7e65cfe5', '["✅ 3♣️ is yours! +1",false,null,null,null]', 1781086500.010047);
INSERT INTO public.receipts VALUES ('738679699:eedad274', '["✅ 7♦️ is yours! +1",false,null,null,null]', 1781086500.010229);
INSERT INTO public.receipts VALUES ('738679700:99dde2e2', '["✅ 10♠️ is yours! +1",false,null,null,null]', 1781086500.010438);
INSERT INTO public.receipts VALUES ('738679701:647eb2f3', '["",false,null,null,null]', 1781258400.01273);
INSERT INTO public.receipts VALUES ('738679702:33855f56', '["You are in.",false,null,null,null]', 1781086500.0134711);
INSERT INTO public.receipts VALUES ('738679703:44826fc0', '["You are in.",false,null,null,null]', 1781086500.0138557);
INSERT INTO public.receipts VALUES ('738679704:dd8b3e7a', '["Dealing. Get ready!",false,null,null,null]', 1781086500.0140083);
INSERT INTO public.receipts VALUES ('738679705:aa8c0eec', '["❌ 6♠️ is not the highest even: there is a higher one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086500.0147882);
INSERT INTO public.receipts VALUES ('738679706:34e89b4f', '["❌ 6♠️ is not the highest even: there is a higher one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086500.0149875);
INSERT INTO public.receipts VALUES ('738679707:43efabd9', '["❌ 4♠️ is not the highest even: there is a higher one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086504.0177095);
INSERT INTO public.receipts VALUES ('738679708:dae6fa63', '["❌ 4♠️ is not the highest even: there is a higher one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086504.0178018);
INSERT INTO public.receipts VALUES ('738679709:ade1caf5', '["✅ Q♥️ is yours! +1",false,null,null,null]', 1781086508.017903);
INSERT INTO public.receipts VALUES ('738679710:3d5ed764', '["❌ 6♠️ is not the lowest even: there is a lower one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086508.0186093);
INSERT INTO public.receipts VALUES ('738679711:4a59e7f2', '["❌ 6♠️ is not the lowest even: there is a lower one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086508.0187244);
INSERT INTO public.receipts VALUES ('738679712:2a9e6e17', '["❌ 4♠️ is not the lowest even: there is a lower one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086512.0188375);
INSERT INTO public.receipts VALUES ('738679713:5d995e81', '["❌ 4♠️ is not the lowest even: there is a lower one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086512.0189738);
INSERT INTO public.receipts VALUES ('738679714:c4900f3b', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1781086516.0190794);
INSERT INTO public.receipts VALUES ('738679715:b3973fad', '["❌ 6♠️ is even, and the goal is highest odd. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086516.0198443);
INSERT INTO public.receipts VALUES ('738679716:2df3aa0e', '["❌ 6♠️ is even, and the goal is highest odd. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086516.019898);
INSERT INTO public.receipts VALUES ('738679717:5af49a98', '["❌ 4♠️ is even, and the goal is highest odd. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086520.019975);
INSERT INTO public.receipts VALUES ('738679718:c3fdcb22', '["❌ 4♠️ is even, and the goal is highest odd. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086520.0200343);
INSERT INTO public.receipts VALUES ('738679719:b4fafbb4', '["✅ K♦️ is yours! +1",false,null,null,null]', 1781086524.0200813);
INSERT INTO public.receipts VALUES ('738679720:2445e625', '["❌ 6♠️ is even, and the goal is highest odd. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086524.0208087);
INSERT INTO public.receipts VALUES ('738679721:5342d6b3', '["❌ 6♠️ is even, and the goal is highest odd. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086524.0208576);
INSERT INTO public.receipts VALUES ('738679722:1b33dd4', '["❌ 4♠️ is even, and the goal is highest odd. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086528.0209053);
INSERT INTO public.receipts VALUES ('738679723:76b40d42', '["❌ 4♠️ is even, and the goal is highest odd. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086528.0209565);
INSERT INTO public.receipts VALUES ('738679724:efbd5cf8', '["✅ 9♥️ is yours! +1",false,null,null,null]', 1781086532.0210946);
INSERT INTO public.receipts VALUES ('738679725:98ba6c6e', '["❌ 4♠️ is not the highest even: there is a higher one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086532.0218458);
INSERT INTO public.receipts VALUES ('738679726:6def9cd', '["❌ 4♦️ is not the highest even: there is a higher one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086536.0219603);
INSERT INTO public.receipts VALUES ('738679727:71d9c95b', '["❌ 4♦️ is not the highest even: there is a higher one. You lose a point. Frozen for 3 s.",false,null,null,null]', 1781086536.0220845);
INSERT INTO public.receipts VALUES ('738679728:e8d098e1', '["✅ 6♠️ is yours! +1",false,null,null,null]', 1781086540.022183);
INSERT INTO public.receipts VALUES ('738679729:fd77e349', '["",false,null,null,null]', 1781258440.0230381);
INSERT INTO public.receipts VALUES ('738679730:9fd7a877', '["You are in.",false,null,null,null]', 1781086540.0239542);
INSERT INTO public.receipts VALUES ('738679731:f68b5e6', '["You are in.",false,null,null,null]', 1781086540.0240285);
INSERT INTO public.receipts VALUES ('738679732:786f8570', '["Dealing. Get ready!",false,null,null,null]', 1781086540.0242963);
INSERT INTO public.receipts VALUES ('738679733:18a80c95', '["❌ 8♠️ is even, and the goal is lowest odd. Frozen for 3 s. · 🦉 Owls",false,null,null,null]', 1781086540.0250614);
INSERT INTO public.receipts VALUES ('738679734:6faf3c03', '["✅ 5♠️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.0251281);
INSERT INTO public.receipts VALUES ('738679735:f6a66db9', '["✅ 5♣️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.0251758);
INSERT INTO public.receipts VALUES ('738679736:81a15d2f', '["✅ 4♣️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.0261602);
INSERT INTO public.receipts VALUES ('738679737:1fc5c88c', '["✅ 4♦️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.0262523);
INSERT INTO public.receipts VALUES ('738679738:68c2f81a', '["✅ Q♣️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.026928);
INSERT INTO public.receipts VALUES ('738679739:f1cba9a0', '["✅ Q♥️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.0270157);
INSERT INTO public.receipts VALUES ('738679740:86cc9936', '["✅ Q♠️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.027097);
INSERT INTO public.receipts VALUES ('738679741:167384a7', '["✅ 5♥️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.0279834);
INSERT INTO public.receipts VALUES ('738679742:6174b431', '["✅ K♥️ is yours! +1 · 🦊 Foxes",false,null,null,null]', 1781086540.0287051);
INSERT INTO public.receipts VALUES ('738679743:57e99a52', '["❌ 7♠️ is not the highest odd: there is a higher one. Frozen for 3 s. · 🦊 Foxes",false,null,null,null]', 1781086570.0342038);
INSERT INTO public.receipts VALUES ('738679744:20eeaac4', '["✅ K♠️ is yours! +1 · 🦉 Owls",false,null,null,null]', 1781086570.0342584);
INSERT INTO public.receipts VALUES ('738679745:b9e7fb7e', '["✅ J♠️ is yours! +1 · 🦉 Owls",false,null,null,null]', 1781086570.0348752);
INSERT INTO public.receipts VALUES ('738679746:cee0cbe8', '["✅ J♥️ is yours! +1 · 🦉 Owls",false,null,null,null]', 1781086570.0349655);
INSERT INTO public.receipts VALUES ('738679747:50845e4b', '["✅ 5♦️ is yours! +1 · 🦉 Owls",false,null,null,null]', 1781086570.0356915);
INSERT INTO public.receipts VALUES ('738679748:27836edd', '["✅ 4♥️ is yours! +1 · 🦉 Owls",false,null,null,null]', 1781086570.0363784);
INSERT INTO public.receipts VALUES ('738679749:be8a3f67', '["✅ 4♣️ is yours! +1 · 🦉 Owls",false,null,null,null]', 1781086570.0364707);
INSERT INTO public.receipts VALUES ('738679750:c98d0ff1', '["✅ Q♣️ is yours! +1 · 🦉 Owls",false,null,null,null]', 1781086570.0371602);
INSERT INTO public.receipts VALUES ('738679751:3475a7ca', '["",false,null,null,null]', 1781258470.038719);
INSERT INTO public.receipts VALUES ('738679752:59321260', '["You are in.",false,null,null,null]', 1781086570.0389693);
INSERT INTO public.receipts VALUES ('738679753:2e3522f6', '["Dealing. Get ready!",false,null,null,null]', 1781086570.039114);
INSERT INTO public.receipts VALUES ('738679754:4ef2ab13', '["✅ Q♠️ is yours! +1",false,null,null,null]', 1781086570.0393257);
INSERT INTO public.receipts VALUES ('738679755:39f59b85', '["✅ Q♣️ is yours! +1",false,null,null,null]', 1781086570.039327);
INSERT INTO public.receipts VALUES ('738679756:a0fcca3f', '["✅ 6♦️ is yours! +1",false,null,null,null]', 1781086570.0394952);
INSERT INTO public.receipts VALUES ('738679757:d7fbfaa9', '["✅ 6♣️ is yours! +1",false,null,null,null]', 1781086570.0394964);
INSERT INTO public.receipts VALUES ('738679758:499f6f0a', '["✅ 6♥️ is yours! +1",false,null,null,null]', 1781086570.0394974);
INSERT INTO public.receipts VALUES ('738679759:3e985f9c', '["✅ 8♥️ is yours! +1",false,null,null,null]', 1781086570.0396018);
INSERT INTO public.receipts VALUES ('738679760:a7910e26', '["✅ 4♣️ is yours! +1",false,null,null,null]', 1781086570.0396879);
INSERT INTO public.receipts VALUES ('738679761:d0963eb0', '["✅ K♣️ is yours! +1",false,null,null,null]', 1781086570.039781);
INSERT INTO public.receipts VALUES ('738679762:40292321', '["",false,"https://t.me/early_detection_bot?start=next",null,null]', 1781086570.0407453);
INSERT INTO public.receipts VALUES ('738679763:331863d3', '["",false,null,null,null]', 1781258470.041224);
INSERT INTO public.receipts VALUES ('738679764:d4a04ed4', '["",false,null,null,null]', 1781258470.0415716);
INSERT INTO public.receipts VALUES ('738679765:f1569525', '["",false,null,null,null]', 1781258470.0421686);
INSERT INTO public.receipts VALUES ('738679766:b63cac27', '["",false,null,null,null]', 1781258470.0424736);
INSERT INTO public.receipts VALUES ('738679767:372e13b7', '["Dealing. Get ready!",false,null,null,null]', 1781086570.0429616);
INSERT INTO public.receipts VALUES ('738679768:65dff8d0', '["❌ 7♠️ is not the highest odd: there is a higher one.",false,null,null,null]', 1781086571.0438676);
INSERT INTO public.receipts VALUES ('738679769:12d8c846', '["❌ J♣️ (11) is odd, and the goal is highest even.",false,null,null,null]', 1781086572.0446186);
INSERT INTO public.receipts VALUES ('738679770:8bd199fc', '["✅ 7♣️ is yours! +1",false,null,null,null]', 1781086573.0453472);
INSERT INTO public.receipts VALUES ('738679771:fcd6a96a', '["✅ Q♥️ is yours! +1",false,null,null,null]', 1781086574.0460927);
INSERT INTO public.receipts VALUES ('738679772:62b23cc9', '["✅ 8♣️ is yours! +1 There is another.",false,null,null,null]', 1781086575.0470226);
INSERT INTO public.receipts VALUES ('738679773:15b50c5f', '["✅ 8♦️ is yours! +1",false,null,null,null]', 1781086575.0470235);
INSERT INTO public.receipts VALUES ('738679774:8cbc5de5', '["✅ 3♠️ is yours! +1",false,null,null,null]', 1781086576.0478745);
INSERT INTO public.receipts VALUES ('738679775:fbbb6d73', '["✅ 2♦️ is yours! +1",false,null,null,null]', 1781086577.0487263);
INSERT INTO public.receipts VALUES ('738679776:6b0470e2', '["✅ 8♥️ is yours! +1",false,null,null,null]', 1781086578.049651);
INSERT INTO public.receipts VALUES ('738679777:1c034074', '["✅ 6♣️ is yours! +1 There is another.",false,null,null,null]', 1781086579.0502996);
INSERT INTO public.receipts VALUES ('738679778:7cc4c991', '["✅ 6♥️ is yours! +1",false,null,null,null]', 1781086579.0503006);
INSERT INTO public.receipts VALUES ('738679779:bc3f907', '["✅ 2♦️ is yours! +1",false,null,null,null]', 1781086580.051454);
INSERT INTO public.receipts VALUES ('738679780:b5b87849', '["",false,null,null,null]', 1781258480.0534117);
INSERT INTO public.receipts VALUES ('738679781:92caa8bd', '["Dealing. Get ready!",false,null,null,null]', 1781086580.0538964);
INSERT INTO public.receipts VALUES ('738679782:e5cd982b', '["✅ K♦️ is yours! +1",false,null,null,null]', 1781086580.05415);
INSERT INTO public.receipts VALUES ('738679783:7ba90d88', '["✅ Q♦️ is yours! +1",false,null,null,null]', 1781086580.0543993);
INSERT INTO public.receipts VALUES ('738679784:cae3d1e', '["✅ 7♣️ is yours! +1",false,null,null,null]', 1781086580.0546935);
INSERT INTO public.receipts VALUES ('738679785:a470b24a', '["",false,null,null,null]', 1781949680.05558);
INSERT INTO public.receipts VALUES ('738679786:95a76ca4', '["You are in.",false,null,null,null]', 1781777780.0559494);
INSERT INTO public.receipts VALUES ('738679787:e2a05c32', '["You are in.",false,null,null,null]', 1781777780.056143);
INSERT INTO public.receipts VALUES ('738679788:721f41a3', '["Dealing. Get ready!",false,null,null,null]', 1781777780.056484);
INSERT INTO public.receipts VALUES ('738679789:5187135', '["✅ J♥️ is yours! +1",false,null,null,null]', 1781777781.311375);
INSERT INTO public.receipts VALUES ('738679790:fb5cd55e', '["✅ Q♠️ is yours! +1",false,null,null,null]', 1781777782.8122404);
INSERT INTO public.receipts VALUES ('738679791:8c5be5c8', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1781777784.5630426);
INSERT INTO public.receipts VALUES ('738679792:1552b472', '["✅ 2♠️ is yours! +1",false,null,null,null]', 1781777784.5630436);
INSERT INTO public.receipts VALUES ('738679793:625584e4', '["✅ Q♥️ is yours! +1",false,null,null,null]', 1781777786.563987);
INSERT INTO public.receipts VALUES ('738679794:fc311147', '["✅ Q♦️ is yours! +1",false,null,null,null]', 1781777786.5639882);
INSERT INTO public.receipts VALUES ('738679795:8b3621d1', '["✅ J♠️ is yours! +1",false,null,null,null]', 1781777788.8147678);
INSERT INTO public.receipts VALUES ('738679796:d41a46c5', '["",false,null,null,null]', 1782640888.8160434);
INSERT INTO public.receipts VALUES ('738679797:123f706b', '["You are in.",false,null,null,null]', 1782468988.8163557);
INSERT INTO public.receipts VALUES ('738679798:653840fd', '["You are in.",false,null,null,null]', 1782468988.8165865);
INSERT INTO public.receipts VALUES ('738679799:f5875d6c', '["Dealing. Get ready!",false,null,null,null]', 1782468988.8167632);
INSERT INTO public.receipts VALUES ('738679800:82806dfa', '["✅ 3♣️ is yours! +1",false,null,null,null]', 1782468990.067635);
INSERT INTO public.receipts VALUES ('738679801:e247e41f', '["✅ Q♣️ is yours! +1",false,null,null,null]', 1782468990.0676363);
INSERT INTO public.receipts VALUES ('738679802:9540d489', '["✅ J♥️ is yours! +1",false,null,null,null]', 1782468991.5683112);
INSERT INTO public.receipts VALUES ('738679803:c498533', '["✅ Q♥️ is yours! +1",false,null,null,null]', 1782468993.3191323);
INSERT INTO public.receipts VALUES ('738679804:7b4eb5a5', '["✅ 9♦️ is yours! +1",false,null,null,null]', 1782468995.3198848);
INSERT INTO public.receipts VALUES ('738679805:e52a2006', '["✅ 4♣️ is yours! +1",false,null,null,null]', 1782468995.3198857);
INSERT INTO public.receipts VALUES ('738679806:922d1090', '["✅ 9♣️ is yours! +1",false,null,null,null]', 1782468995.3198867);
INSERT INTO public.receipts VALUES ('738679807:b24412a', '["✅ 4♥️ is yours! +1",false,null,null,null]', 1782468995.3198876);
INSERT INTO public.receipts VALUES ('738679808:7c2371bc', '["✅ 8♣️ is yours! +1",false,null,null,null]', 1782468997.5705154);
INSERT INTO public.receipts VALUES ('738679809:4d13177f', '["",false,null,null,null]', 1782640897.5715625);
INSERT INTO public.receipts VALUES ('738679810:ec9c6c2d', '["Dealing. Get ready!",false,null,null,null]', 1782468997.5717413);
INSERT INTO public.receipts VALUES ('738679811:9b9b5cbb', '["✅ Q♠️ is yours! +1",false,null,null,null]', 1782468997.5719252);
INSERT INTO public.receipts VALUES ('738679812:aaab3a78', '["",false,null,null,null]', 1782640897.5721395);
INSERT INTO public.receipts VALUES ('738679813:1571378b', '["",false,null,null,null]', 1782640897.5728507);
INSERT INTO public.receipts VALUES ('738679814:fb7f56a7', '["",false,null,null,null]', 1782640897.5744057);
INSERT INTO public.receipts VALUES ('738679815:121cf392', '["",false,null,null,null]', 1782640897.574863);
INSERT INTO public.receipts VALUES ('738679816:fc1292be', '["",false,null,null,null]', 1782640897.5754337);
INSERT INTO public.receipts VALUES ('738679817:5bb61965', '["",false,null,null,null]', 1782640897.575557);
INSERT INTO public.receipts VALUES ('738679818:32473561', '["Dealing. Get ready!",false,null,null,null]', 1782468997.5758703);
INSERT INTO public.receipts VALUES ('738679819:454005f7', '["✅ Q♦️ is yours! +1 There is another.",false,null,null,null]', 1782468997.576024);
INSERT INTO public.receipts VALUES ('738679820:dc49544d', '["✅ Q♣️ is yours! +1",false,null,null,null]', 1782468997.5760252);
INSERT INTO public.receipts VALUES ('738679821:ab4e64db', '["✅ 4♣️ is yours! +1",false,null,null,null]', 1782468997.5761542);
INSERT INTO public.receipts VALUES ('738679822:352af178', '["✅ 6♥️ is yours! +1",false,null,null,null]', 1782468997.576275);
INSERT INTO public.receipts VALUES ('738679823:422dc1ee', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782468997.5764184);
INSERT INTO public.receipts VALUES ('738679824:db249054', '["✅ 6♠️ is yours! +1",false,null,null,null]', 1782468997.576589);
INSERT INTO public.receipts VALUES ('738679825:ac23a0c2', '["✅ 10♦️ is yours! +1",false,null,null,null]', 1782468997.5767128);
INSERT INTO public.receipts VALUES ('738679826:3c9cbd53', '["✅ K♥️ is yours! +1",false,null,null,null]', 1782468997.5768793);
INSERT INTO public.receipts VALUES ('738679827:4b9b8dc5', '["✅ K♠️ is yours! +1",false,null,null,null]', 1782468997.5770493);
INSERT INTO public.receipts VALUES ('738679828:2b5c0420', '["✅ 3♣️ is yours! +1 There is another.",false,null,null,null]', 1782468997.5773013);
INSERT INTO public.receipts VALUES ('738679829:5c5b34b6', '["✅ 3♠️ is yours! +1",false,null,null,null]', 1782468997.5773022);
INSERT INTO public.receipts VALUES ('738679830:c552650c', '["✅ 10♠️ is yours! +1 There is another.",false,null,null,null]', 1782468997.577696);
INSERT INTO public.receipts VALUES ('738679831:b255559a', '["✅ 10♥️ is yours! +1",false,null,null,null]', 1782468997.577697);
INSERT INTO public.receipts VALUES ('738679832:b2d5bc50', '["",false,null,null,null]', 1782727297.5787199);
INSERT INTO public.receipts VALUES ('738679833:2c31c039', '["Dealing. Get ready!",false,null,null,null]', 1782555397.5790966);
INSERT INTO public.receipts VALUES ('738679834:5b36f0af', '["✅ J♥️ is yours! +1",false,null,null,null]', 1782555397.5793855);
INSERT INTO public.receipts VALUES ('738679835:c23fa115', '["✅ K♦️ is yours! +1 There is another.",false,null,null,null]', 1782555397.5796373);
INSERT INTO public.receipts VALUES ('738679836:b5389183', '["✅ K♠️ is yours! +1",false,null,null,null]', 1782555397.5796382);
INSERT INTO public.receipts VALUES ('738679837:25878c12', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555397.5798514);
INSERT INTO public.receipts VALUES ('738679838:5280bc84', '["✅ J♣️ is yours! +1 There is another.",false,null,null,null]', 1782555397.5799754);
INSERT INTO public.receipts VALUES ('738679839:7157e3', '["✅ J♦️ is yours! +1",false,null,null,null]', 1782555397.5799766);
INSERT INTO public.receipts VALUES ('738679840:77766775', '["✅ 3♦️ is yours! +1 There is another.",false,null,null,null]', 1782555397.5801418);
INSERT INTO public.receipts VALUES ('738679841:ee7f36cf', '["✅ 3♥️ is yours! +1",false,null,null,null]', 1782555397.5801427);
INSERT INTO public.receipts VALUES ('738679842:99780659', '["✅ Q♦️ is yours! +1",false,null,null,null]', 1782555397.5803318);
INSERT INTO public.receipts VALUES ('738679843:71c93fa', '["✅ 2♦️ is yours! +1 There is another.",false,null,null,null]', 1782555397.5806363);
INSERT INTO public.receipts VALUES ('738679844:701ba36c', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555397.5806372);
INSERT INTO public.receipts VALUES ('738679845:e912f2d6', '["✅ 2♣️ is yours! +1 There is another.",false,null,null,null]', 1782555397.5809047);
INSERT INTO public.receipts VALUES ('738679846:9e15c240', '["✅ 2♠️ is yours! +1",false,null,null,null]', 1782555397.5809057);
INSERT INTO public.receipts VALUES ('738679847:eaadfd1', '["✅ K♦️ is yours! +1",false,null,null,null]', 1782555397.5813332);
INSERT INTO public.receipts VALUES ('738679848:79adef47', '["✅ 7♣️ is yours! +1 There is another.",false,null,null,null]', 1782555397.5815444);
INSERT INTO public.receipts VALUES ('738679849:196a66a2', '["✅ 7♠️ is yours! +1 There is another.",false,null,null,null]', 1782555397.5815454);
INSERT INTO public.receipts VALUES ('738679850:6e6d5634', '["✅ 7♥️ is yours! +1",false,null,null,null]', 1782555397.5815463);
INSERT INTO public.receipts VALUES ('738679851:5cdbdd7c', '["",false,null,null,null]', 1782727297.582523);
INSERT INTO public.receipts VALUES ('738679852:b47a127e', '["",false,null,null,null]', 1782727297.5829325);
INSERT INTO public.receipts VALUES ('738679853:5a747352', '["",false,null,null,null]', 1782727297.5855374);
INSERT INTO public.receipts VALUES ('738679854:c65658a8', '["",false,null,null,null]', 1782727297.5859709);
INSERT INTO public.receipts VALUES ('738679855:f764078e', '["Dealing. Get ready!",false,null,null,null]', 1782555397.5863202);
INSERT INTO public.receipts VALUES ('738679856:80633718', '["❌ 5♦️ is odd, and the goal is lowest even.",false,null,null,null]', 1782555398.5870452);
INSERT INTO public.receipts VALUES ('738679857:1e07a2bb', '["✅ 10♦️ is yours! +1 There is another.",false,null,null,null]', 1782555399.5877461);
INSERT INTO public.receipts VALUES ('738679858:6900922d', '["✅ 10♥️ is yours! +1",false,null,null,null]', 1782555399.587747);
INSERT INTO public.receipts VALUES ('738679859:f009c397', '["✅ 10♦️ is yours! +1 There is another.",false,null,null,null]', 1782555400.5886626);
INSERT INTO public.receipts VALUES ('738679860:870ef301', '["✅ 10♥️ is yours! +1",false,null,null,null]', 1782555400.5886636);
INSERT INTO public.receipts VALUES ('738679861:17b1ee90', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555401.5896196);
INSERT INTO public.receipts VALUES ('738679862:60b6de06', '["✅ 5♦️ is yours! +1",false,null,null,null]', 1782555402.5904608);
INSERT INTO public.receipts VALUES ('738679863:562bf065', '["✅ Q♣️ is yours! +1",false,null,null,null]', 1782555403.5912566);
INSERT INTO public.receipts VALUES ('738679864:212cc0f3', '["✅ 7♦️ is yours! +1 There is another.",false,null,null,null]', 1782555404.5920534);
INSERT INTO public.receipts VALUES ('738679865:b8259149', '["✅ 7♠️ is yours! +1 There is another.",false,null,null,null]', 1782555404.5920544);
INSERT INTO public.receipts VALUES ('738679866:cf22a1df', '["✅ 7♣️ is yours! +1",false,null,null,null]', 1782555404.5920556);
INSERT INTO public.receipts VALUES ('738679867:5146347c', '["✅ 9♠️ is yours! +1",false,null,null,null]', 1782555405.5928981);
INSERT INTO public.receipts VALUES ('738679868:264104ea', '["✅ 2♥️ is yours! +1 There is another.",false,null,null,null]', 1782555406.593697);
INSERT INTO public.receipts VALUES ('738679869:bf485550', '["✅ 2♠️ is yours! +1",false,null,null,null]', 1782555406.593698);
INSERT INTO public.receipts VALUES ('738679870:c84f65c6', '["✅ Q♣️ is yours! +1",false,null,null,null]', 1782555407.5978012);
INSERT INTO public.receipts VALUES ('738679871:b317d667', '["",false,null,null,null]', 1782727307.59939);
INSERT INTO public.receipts VALUES ('738679872:58f07857', '["Dealing. Get ready!",false,null,null,null]', 1782555407.5995708);
INSERT INTO public.receipts VALUES ('738679873:2ff748c1', '["❌ 5♦️ is odd, and the goal is lowest even.",false,null,null,null]', 1782555408.600243);
INSERT INTO public.receipts VALUES ('738679874:4f30c124', '["❌ 5♦️ is odd, and the goal is highest even.",false,null,null,null]', 1782555409.6008937);
INSERT INTO public.receipts VALUES ('738679875:3837f1b2', '["❌ 7♦️ is odd, and the goal is highest even.",false,null,null,null]', 1782555410.6016483);
INSERT INTO public.receipts VALUES ('738679876:a13ea008', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555411.6023526);
INSERT INTO public.receipts VALUES ('738679877:d639909e', '["✅ 5♦️ is yours! +1",false,null,null,null]', 1782555412.602993);
INSERT INTO public.receipts VALUES ('738679878:485d053d', '["✅ Q♣️ is yours! +1",false,null,null,null]', 1782555413.6036332);
INSERT INTO public.receipts VALUES ('738679879:3f5a35ab', '["✅ 7♦️ is yours! +1 There is another.",false,null,null,null]', 1782555414.604292);
INSERT INTO public.receipts VALUES ('738679880:a6536411', '["✅ 7♠️ is yours! +1 There is another.",false,null,null,null]', 1782555414.6042929);
INSERT INTO public.receipts VALUES ('738679881:d1545487', '["✅ 7♣️ is yours! +1",false,null,null,null]', 1782555414.6042938);
INSERT INTO public.receipts VALUES ('738679882:41eb4916', '["✅ 9♠️ is yours! +1",false,null,null,null]', 1782555415.6049886);
INSERT INTO public.receipts VALUES ('738679883:36ec7980', '["✅ 2♥️ is yours! +1 There is another.",false,null,null,null]', 1782555416.60569);
INSERT INTO public.receipts VALUES ('738679884:641d92e7', '["✅ 2♠️ is yours! +1",false,null,null,null]', 1782555416.605691);
INSERT INTO public.receipts VALUES ('738679885:131aa271', '["✅ Q♣️ is yours! +1",false,null,null,null]', 1782555417.606366);
INSERT INTO public.receipts VALUES ('738679886:8a13f3cb', '["The rematch is on its way.",false,null,null,null]', 1782555417.6072974);
INSERT INTO public.receipts VALUES ('738679887:fd14c35d', '["Dealing. Get ready!",false,null,null,null]', 1782555417.6075377);
INSERT INTO public.receipts VALUES ('738679888:637056fe', '["✅ K♦️ is yours! +1",false,null,null,null]', 1782555418.6082296);
INSERT INTO public.receipts VALUES ('738679889:14776668', '["✅ K♦️ is yours! +1",false,null,null,null]', 1782555419.608906);
INSERT INTO public.receipts VALUES ('738679890:8d7e37d2', '["✅ 3♠️ is yours! +1",false,null,null,null]', 1782555420.6095767);
INSERT INTO public.receipts VALUES ('738679891:fa790744', '["✅ 3♣️ is yours! +1",false,null,null,null]', 1782555421.6103039);
INSERT INTO public.receipts VALUES ('738679892:6ac61ad5', '["✅ 10♠️ is yours! +1 There is another.",false,null,null,null]', 1782555422.610958);
INSERT INTO public.receipts VALUES ('738679893:1dc12a43', '["✅ 10♣️ is yours! +1",false,null,null,null]', 1782555422.610959);
INSERT INTO public.receipts VALUES ('738679894:7d06a3a6', '["✅ 3♠️ is yours! +1 There is another.",false,null,null,null]', 1782555423.6116261);
INSERT INTO public.receipts VALUES ('738679895:a019330', '["✅ 3♦️ is yours! +1",false,null,null,null]', 1782555423.611627);
INSERT INTO public.receipts VALUES ('738679896:9308c28a', '["✅ 2♠️ is yours! +1",false,null,null,null]', 1782555424.612275);
INSERT INTO public.receipts VALUES ('738679897:e40ff21c', '["✅ 3♠️ is yours! +1",false,null,null,null]', 1782555425.612939);
INSERT INTO public.receipts VALUES ('738679898:7a6b67bf', '["✅ 10♦️ is yours! +1",false,null,null,null]', 1782555426.6135962);
INSERT INTO public.receipts VALUES ('738679899:d6c5729', '["✅ K♦️ is yours! +1",false,null,null,null]', 1782555427.614282);
INSERT INTO public.receipts VALUES ('738679900:b7fec610', '["",false,null,null,null]', 1782727327.615069);
INSERT INTO public.receipts VALUES ('738679901:94650693', '["Dealing. Get ready!",false,null,null,null]', 1782555427.615246);
INSERT INTO public.receipts VALUES ('738679902:e3623605', '["✅ 2♥️ is yours! +1",false,null,null,null]', 1782555427.6153703);
INSERT INTO public.receipts VALUES ('738679903:73dd2b94', '["✅ 10♦️ is yours! +1 There is another.",false,null,null,null]', 1782555427.6154935);
INSERT INTO public.receipts VALUES ('738679904:4da1b02', '["✅ 10♥️ is yours! +1",false,null,null,null]', 1782555427.6154945);
INSERT INTO public.receipts VALUES ('738679905:fa9ebf69', '["✅ 10♦️ is yours! +1 There is another.",false,null,null,null]', 1782555427.6156235);
INSERT INTO public.receipts VALUES ('738679906:8d998fff', '["✅ 10♥️ is yours! +1",false,null,null,null]', 1782555427.6156244);
INSERT INTO public.receipts VALUES ('738679907:1490de45', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555427.6157625);
INSERT INTO public.receipts VALUES ('738679908:bf265543', '["",false,null,null,null]', 1782727327.616404);
INSERT INTO public.receipts VALUES ('738679909:6397eed3', '["Dealing. Get ready!",false,null,null,null]', 1782555427.6165597);
INSERT INTO public.receipts VALUES ('738679910:fdf37b70', '["✅ 5♦️ is yours! +1 There is another.",false,null,null,null]', 1782555427.6166513);
INSERT INTO public.receipts VALUES ('738679911:8af44be6', '["✅ 5♣️ is yours! +1",false,null,null,null]', 1782555427.6166525);
INSERT INTO public.receipts VALUES ('738679912:13fd1a5c', '["✅ K♣️ is yours! +1 There is another.",false,null,null,null]', 1782555427.616755);
INSERT INTO public.receipts VALUES ('738679913:64fa2aca', '["✅ K♥️ is yours! +1",false,null,null,null]', 1782555427.616756);
INSERT INTO public.receipts VALUES ('738679914:f445375b', '["✅ 5♥️ is yours! +1",false,null,null,null]', 1782555427.616996);
INSERT INTO public.receipts VALUES ('738679915:834207cd', '["✅ 3♦️ is yours! +1",false,null,null,null]', 1782555427.6172621);
INSERT INTO public.receipts VALUES ('738679916:e3858e28', '["✅ 5♣️ is yours! +1",false,null,null,null]', 1782555427.6174252);
INSERT INTO public.receipts VALUES ('738679917:9482bebe', '["✅ K♣️ is yours! +1 There is another.",false,null,null,null]', 1782555427.6175404);
INSERT INTO public.receipts VALUES ('738679918:d8bef04', '["✅ K♠️ is yours! +1",false,null,null,null]', 1782555427.6175413);
INSERT INTO public.receipts VALUES ('738679919:7a8cdf92', '["✅ 2♦️ is yours! +1 There is another.",false,null,null,null]', 1782555427.617663);
INSERT INTO public.receipts VALUES ('738679920:e4e84a31', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555427.6176639);
INSERT INTO public.receipts VALUES ('738679921:93ef7aa7', '["✅ Q♦️ is yours! +1",false,null,null,null]', 1782555427.617764);
INSERT INTO public.receipts VALUES ('738679922:a86f3530', '["",false,null,null,null]', 1782727327.6185853);
INSERT INTO public.receipts VALUES ('738679923:1cccd52f', '["",false,null,null,null]', 1782727327.6194913);
INSERT INTO public.receipts VALUES ('738679924:3683bf1', '["",false,null,null,null]', 1782727327.620367);
INSERT INTO public.receipts VALUES ('738679925:ae62b1d', '["You are in. I will tell you in private 10 minutes before.",false,null,null,null]', 1782555427.6211255);
INSERT INTO public.receipts VALUES ('738679926:7de11b8b', '["You are in. I will tell you in private 10 minutes before.",false,null,null,null]', 1782555427.6219482);
INSERT INTO public.receipts VALUES ('738679927:ed5e061a', '["Noted. Another time!",false,null,null,null]', 1782555427.6226635);
INSERT INTO public.receipts VALUES ('738679928:f2c2b403', '["",false,null,null,null]', 1782727327.6234725);
INSERT INTO public.receipts VALUES ('738679929:1d0ebf18', '["",false,null,null,null]', 1782727327.624453);
INSERT INTO public.receipts VALUES ('738679930:17909212', '["",false,null,null,null]', 1782727327.6252794);
INSERT INTO public.receipts VALUES ('738679931:9a59368c', '["You are in.",false,null,null,null]', 1782555427.6259747);
INSERT INTO public.receipts VALUES ('738679932:391b725c', '["Dealing. Get ready!",false,null,null,null]', 1782555427.6260524);
INSERT INTO public.receipts VALUES ('738679933:4e1c42ca', '["❌ K♥️ (13) is odd, and the goal is lowest even. Frozen for 3 s.",false,null,null,null]', 1782555427.6267843);
INSERT INTO public.receipts VALUES ('738679934:d7151370', '["✅ 4♣️ is yours! +1",false,null,null,null]', 1782555427.6268806);
INSERT INTO public.receipts VALUES ('738679935:a01223e6', '["✅ 5♣️ is yours! +1",false,null,null,null]', 1782555427.6275945);
INSERT INTO public.receipts VALUES ('738679936:3e76b645', '["✅ 8♠️ is yours! +1",false,null,null,null]', 1782555427.628234);
INSERT INTO public.receipts VALUES ('738679937:497186d3', '["✅ K♥️ is yours! +1",false,null,null,null]', 1782555427.6288922);
INSERT INTO public.receipts VALUES ('738679938:d078d769', '["✅ K♣️ is yours! +1",false,null,null,null]', 1782555427.6289752);
INSERT INTO public.receipts VALUES ('738679939:a77fe7ff', '["✅ K♠️ is yours! +1",false,null,null,null]', 1782555427.6290426);
INSERT INTO public.receipts VALUES ('738679940:37c0fa6e', '["✅ 6♥️ is yours! +1",false,null,null,null]', 1782555427.629857);
INSERT INTO public.receipts VALUES ('738679941:1652f825', '["",false,null,null,null]', 1782727327.6313474);
INSERT INTO public.receipts VALUES ('738679942:40c7caf8', '["You are in.",false,null,null,null]', 1782555427.6315165);
INSERT INTO public.receipts VALUES ('738679943:2000431d', '["You are in.",false,null,null,null]', 1782555427.6316175);
INSERT INTO public.receipts VALUES ('738679944:5707738b', '["Dealing. Get ready!",false,null,null,null]', 1782555427.631719);
INSERT INTO public.receipts VALUES ('738679945:ce0e2231', '["✅ +95 · 95 · 1st, 95 ahead of 2:16",false,null,null,null]', 1782555428.4323335);
INSERT INTO public.receipts VALUES ('738679946:b90912a7', '["✅ +90 · 90 · 2nd, 5 behind 1:16",false,null,null,null]', 1782555429.232408);
INSERT INTO public.receipts VALUES ('738679947:276d8704', '["✅ +85 · 85 · 3rd, 5 behind 2:16",false,null,null,null]', 1782555430.0324852);
INSERT INTO public.receipts VALUES ('738679948:506ab792', '["✅ +95 · 190 · 1st, 100 ahead of 2:16",false,null,null,null]', 1782555431.8340442);
INSERT INTO public.receipts VALUES ('738679949:ed665add', '["",false,null,null,null]', 1782727331.8341079);
INSERT INTO public.receipts VALUES ('738679950:c963e628', '["You are in.",false,null,null,null]', 1782555431.834371);
INSERT INTO public.receipts VALUES ('738679951:be64d6be', '["Dealing. Get ready!",false,null,null,null]', 1782555431.834498);
INSERT INTO public.receipts VALUES ('738679952:2edbcb2f', '["✅ 3♥️ is yours! +1",false,null,null,null]', 1782555431.834619);
INSERT INTO public.receipts VALUES ('738679954:59dcfbb9', '["You are in.",false,null,null,null]', 1782555431.8348277);
INSERT INTO public.receipts VALUES ('738679955:b2d10de', '["Dealing. Get ready!",false,null,null,null]', 1782555431.8349478);
INSERT INTO public.receipts VALUES ('738679956:7c2a2048', '["✅ 5♠️ is yours! +1",false,null,null,null]', 1782555431.8351);
INSERT INTO public.receipts VALUES ('738679957:a5b2d87d', '["",false,null,null,null]', 1782727331.8351815);
INSERT INTO public.receipts VALUES ('738679958:12df8497', '["",false,null,null,null]', 1782727331.8354046);
INSERT INTO public.receipts VALUES ('738679959:e52371f2', '["You are in.",false,null,null,null]', 1782555431.8355145);
INSERT INTO public.receipts VALUES ('738679960:92244164', '["Dealing. Get ready!",false,null,null,null]', 1782555431.8355978);
INSERT INTO public.receipts VALUES ('738679961:c40d4c7', '["✅ Q♣️ is yours! +1",false,null,null,null]', 1782555431.8357143);
INSERT INTO public.receipts VALUES ('738679962:7b47e451', '["❌ 6♥️ is not the highest even: there is a higher one. Frozen for 3 s.",false,null,null,null]', 1782555431.8358042);
INSERT INTO public.receipts VALUES ('738679963:131deea0', '["",false,null,null,null]', 1782727331.8358562);
INSERT INTO public.receipts VALUES ('738679964:e24eb5eb', '["Dealing. Get ready!",false,null,null,null]', 1782555431.8359845);
INSERT INTO public.receipts VALUES ('738679965:9549857d', '["✅ 6♥️ is yours! +1",false,null,null,null]', 1782555431.8360803);
INSERT INTO public.receipts VALUES ('738679966:fd138f8c', '["",false,null,null,null]', 1782727331.8362105);
INSERT INTO public.receipts VALUES ('738679967:115b50f9', '["",false,null,null,null]', 1782727331.8364518);
INSERT INTO public.receipts VALUES ('738679968:5f698ec', '["",false,"https://t.me/early_detection_bot?start=c-23-00d46f5c8546e765",null,null]', 1782555431.8367054);
INSERT INTO public.receipts VALUES ('738679969:b2b1d095', '["",false,null,null,null]', 1782727331.836784);
INSERT INTO public.receipts VALUES ('738679970:72f1a87a', '["Dealing. Get ready!",false,null,null,null]', 1782555431.8369095);
INSERT INTO public.receipts VALUES ('738679971:1236219f', '["✅ 2♠️ is yours! +1",false,null,null,null]', 1782555431.8370433);
INSERT INTO public.receipts VALUES ('738679972:b0f76ecc', '["",false,null,null,null]', 1782727331.83759);
INSERT INTO public.receipts VALUES ('738679973:b373baa2', '["",false,null,null,null]', 1782727331.8378952);
INSERT INTO public.receipts VALUES ('738679974:65311109', '["Dealing. Get ready!",false,null,null,null]', 1782555431.8380191);
INSERT INTO public.receipts VALUES ('738679975:fc3840b3', '["✅ J♥️ is yours! +1",false,null,null,null]', 1782555431.838184);
INSERT INTO public.receipts VALUES ('738679976:8b3f7025', '["✅ K♦️ is yours! +1 There is another.",false,null,null,null]', 1782555431.8383882);
INSERT INTO public.receipts VALUES ('738679977:155be586', '["✅ K♠️ is yours! +1",false,null,null,null]', 1782555431.8383894);
INSERT INTO public.receipts VALUES ('738679978:625cd510', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555431.8384979);
INSERT INTO public.receipts VALUES ('738679979:fb5584aa', '["✅ J♣️ is yours! +1 There is another.",false,null,null,null]', 1782555431.8385885);
INSERT INTO public.receipts VALUES ('738679980:8c52b43c', '["✅ J♦️ is yours! +1",false,null,null,null]', 1782555431.8385897);
INSERT INTO public.receipts VALUES ('738679981:1ceda9ad', '["✅ 3♦️ is yours! +1 There is another.",false,null,null,null]', 1782555431.8386908);
INSERT INTO public.receipts VALUES ('738679982:6bea993b', '["✅ 3♥️ is yours! +1",false,null,null,null]', 1782555431.8386917);
INSERT INTO public.receipts VALUES ('738679983:5d77b758', '["✅ Q♦️ is yours! +1",false,null,null,null]', 1782555431.8388052);
INSERT INTO public.receipts VALUES ('738679984:2a7087ce', '["✅ 2♦️ is yours! +1 There is another.",false,null,null,null]', 1782555431.8388963);
INSERT INTO public.receipts VALUES ('738679985:b379d674', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555431.8388972);
INSERT INTO public.receipts VALUES ('738679986:c47ee6e2', '["✅ 2♣️ is yours! +1 There is another.",false,null,null,null]', 1782555431.8389904);
INSERT INTO public.receipts VALUES ('738679987:5a1a7341', '["✅ 2♠️ is yours! +1",false,null,null,null]', 1782555431.8389914);
INSERT INTO public.receipts VALUES ('738679988:5ef90fe0', '["",false,null,null,null]', 1782727331.839118);
INSERT INTO public.receipts VALUES ('738679989:b79aaad5', '["",false,null,null,null]', 1782727331.8393178);
INSERT INTO public.receipts VALUES ('738679990:15d62c4b', '["",false,null,null,null]', 1782727331.8394878);
INSERT INTO public.receipts VALUES ('738679991:2d1d43d7', '["Dealing. Get ready!",false,null,null,null]', 1782555431.8396142);
INSERT INTO public.receipts VALUES ('738679992:b414126d', '["✅ 2♣️ is yours! +1",false,null,null,null]', 1782555431.8397012);
INSERT INTO public.receipts VALUES ('738679993:1f58f409', '["",false,null,null,null]', 1782727331.8402677);
INSERT INTO public.receipts VALUES ('738679994:10993ace', '["",false,null,null,null]', 1782727331.8403935);
INSERT INTO public.receipts VALUES ('738679995:fbd84d67', NULL, 1782727331.8404632);
INSERT INTO public.receipts VALUES ('738679996:6a2b79', '["",false,null,null,null]', 1782727331.841203);
INSERT INTO public.receipts VALUES ('738679997:99637ac3', '["",false,null,null,null]', 1782727331.841204);
INSERT INTO public.receipts VALUES ('738679998:ee644a55', '["",false,null,null,null]', 1782727331.841205);
INSERT INTO public.receipts VALUES ('738679999:7000dff6', '["",false,null,null,null]', 1782727331.841206);
INSERT INTO public.receipts VALUES ('738680000:707ef60', '["",false,null,null,null]', 1782727331.841207);
INSERT INTO public.receipts VALUES ('738680001:9e0ebeda', '["",false,null,null,null]', 1782727331.8412097);
INSERT INTO public.receipts VALUES ('738680002:e9098e4c', '["",false,null,null,null]', 1782727331.8412106);
INSERT INTO public.receipts VALUES ('738680003:79b693dd', '["",false,null,null,null]', 1782727331.8412116);
INSERT INTO public.receipts VALUES ('738680004:eb1a34b', '["",false,null,null,null]', 1782727331.8412125);
INSERT INTO public.receipts VALUES ('738680005:dd027c92', '["",false,null,null,null]', 1782727331.8412135);
INSERT INTO public.receipts VALUES ('738680006:aa054c04', '["",false,null,null,null]', 1782727331.8412144);
INSERT INTO public.receipts VALUES ('738680007:330c1dbe', '["",false,null,null,null]', 1782727331.8412154);
INSERT INTO public.receipts VALUES ('738680008:440b2d28', '["",false,null,null,null]', 1782727331.8412163);
INSERT INTO public.receipts VALUES ('738680009:da6fb88b', '["",false,null,null,null]', 1782727331.8412173);
INSERT INTO public.receipts VALUES ('738680010:ad68881d', '["",false,null,null,null]', 1782727331.8412182);
INSERT INTO public.receipts VALUES ('738680011:3461d9a7', '["",false,null,null,null]', 1782727331.8412192);
INSERT INTO public.receipts VALUES ('738680012:4366e931', '["",false,null,null,null]', 1782727331.8412204);
INSERT INTO public.receipts VALUES ('738680013:d3d9f4a0', '["",false,null,null,null]', 1782727331.8412213);
INSERT INTO public.receipts VALUES ('738680014:a4dec436', '["",false,null,null,null]', 1782727331.8412223);
INSERT INTO public.receipts VALUES ('738680015:f62f2f51', '["",false,null,null,null]', 1782727331.8412232);
INSERT INTO public.receipts VALUES ('738680016:81281fc7', '["",false,null,null,null]', 1782727331.8412242);
INSERT INTO public.receipts VALUES ('738680017:18214e7d', '["",false,null,null,null]', 1782727331.8412251);
INSERT INTO public.receipts VALUES ('738680018:6f267eeb', '["",false,null,null,null]', 1782727331.841226);
INSERT INTO public.receipts VALUES ('738680019:f142eb48', '["",false,null,null,null]', 1782727331.841227);
INSERT INTO public.receipts VALUES ('738680020:8645dbde', '["",false,null,null,null]', 1782727331.841228);
INSERT INTO public.receipts VALUES ('738680021:1f4c8a64', '["",false,null,null,null]', 1782727331.841229);
INSERT INTO public.receipts VALUES ('738680022:684bbaf2', '["",false,null,null,null]', 1782727331.84123);
INSERT INTO public.receipts VALUES ('738680023:f8f4a763', '["",false,null,null,null]', 1782727331.8412309);
INSERT INTO public.receipts VALUES ('738680024:8ff397f5', '["",false,null,null,null]', 1782727331.8412318);
INSERT INTO public.receipts VALUES ('738680025:ef341e10', '["",false,null,null,null]', 1782727331.8412328);
INSERT INTO public.receipts VALUES ('738680026:98332e86', '["",false,null,null,null]', 1782727331.8412337);
INSERT INTO public.receipts VALUES ('738680027:13a7f3c', '["",false,null,null,null]', 1782727331.841235);
INSERT INTO public.receipts VALUES ('738680028:763d4faa', '["",false,null,null,null]', 1782727331.8412359);
INSERT INTO public.receipts VALUES ('738680029:e859da09', '["",false,null,null,null]', 1782727331.8412368);
INSERT INTO public.receipts VALUES ('738680030:9f5eea9f', '["",false,null,null,null]', 1782727331.8412378);
INSERT INTO public.receipts VALUES ('738680031:657bb25', '["",false,null,null,null]', 1782727331.8412387);
INSERT INTO public.receipts VALUES ('738680032:71508bb3', '["",false,null,null,null]', 1782727331.8412397);
INSERT INTO public.receipts VALUES ('738680033:e1ef9622', '["",false,null,null,null]', 1782727331.8412406);
INSERT INTO public.receipts VALUES ('738680034:96e8a6b4', '["",false,null,null,null]', 1782727331.8412416);
INSERT INTO public.receipts VALUES ('738680035:a07588d7', '["",false,null,null,null]', 1782727331.8412426);
INSERT INTO public.receipts VALUES ('738680036:d772b841', '["",false,null,null,null]', 1782727331.8412435);
INSERT INTO public.receipts VALUES ('738680037:4e7be9fb', '["",false,null,null,null]', 1782727331.8412445);
INSERT INTO public.receipts VALUES ('738680038:397cd96d', '["",false,null,null,null]', 1782727331.8412454);
INSERT INTO public.receipts VALUES ('738680039:a7184cce', '["",false,null,null,null]', 1782727331.8412464);
INSERT INTO public.receipts VALUES ('738680040:d01f7c58', '["",false,null,null,null]', 1782727331.8412476);
INSERT INTO public.receipts VALUES ('738680041:49162de2', '["",false,null,null,null]', 1782727331.8412485);
INSERT INTO public.receipts VALUES ('738680042:3e111d74', '["",false,null,null,null]', 1782727331.8412495);
INSERT INTO public.receipts VALUES ('738680043:aeae00e5', '["",false,null,null,null]', 1782727331.8412504);
INSERT INTO public.receipts VALUES ('738680044:d9a93073', '["",false,null,null,null]', 1782727331.8412514);
INSERT INTO public.receipts VALUES ('738680045:b96eb996', '["",false,null,null,null]', 1782727331.8412523);
INSERT INTO public.receipts VALUES ('738680046:ce698900', '["",false,null,null,null]', 1782727331.8412533);
INSERT INTO public.receipts VALUES ('738680047:5760d8ba', '["",false,null,null,null]', 1782727331.8412542);
INSERT INTO public.receipts VALUES ('738680048:2067e82c', '["",false,null,null,null]', 1782727331.8412552);
INSERT INTO public.receipts VALUES ('738680049:be037d8f', '["",false,null,null,null]', 1782727331.8412561);
INSERT INTO public.receipts VALUES ('738680050:c9044d19', '["",false,null,null,null]', 1782727331.841257);
INSERT INTO public.receipts VALUES ('738680051:500d1ca3', '["",false,null,null,null]', 1782727331.8412583);
INSERT INTO public.receipts VALUES ('738680052:270a2c35', '["",false,null,null,null]', 1782727331.8412592);
INSERT INTO public.receipts VALUES ('738680053:b7b531a4', '["",false,null,null,null]', 1782727331.8412602);
INSERT INTO public.receipts VALUES ('738680054:c0b20132', '["",false,null,null,null]', 1782727331.8412611);
INSERT INTO public.receipts VALUES ('738680055:9243ea55', '["",false,null,null,null]', 1782727331.841262);
INSERT INTO public.receipts VALUES ('738680056:e544dac3', '["",false,null,null,null]', 1782727331.841263);
INSERT INTO public.receipts VALUES ('738680057:7c4d8b79', '["",false,null,null,null]', 1782727331.841264);
INSERT INTO public.receipts VALUES ('738680058:b4abbef', '["",false,null,null,null]', 1782727331.841265);
INSERT INTO public.receipts VALUES ('738680059:952e2e4c', '["",false,null,null,null]', 1782727331.841266);
INSERT INTO public.receipts VALUES ('738680060:e2291eda', '["",false,null,null,null]', 1782727331.8412669);
INSERT INTO public.receipts VALUES ('738680061:7b204f60', '["",false,null,null,null]', 1782727331.8412678);
INSERT INTO public.receipts VALUES ('738680062:c277ff6', '["",false,null,null,null]', 1782727331.8412688);
INSERT INTO public.receipts VALUES ('738680063:9c986267', '["",false,null,null,null]', 1782727331.84127);
INSERT INTO public.receipts VALUES ('738680064:eb9f52f1', '["",false,null,null,null]', 1782727331.841271);
INSERT INTO public.receipts VALUES ('738680065:8b58db14', '["",false,null,null,null]', 1782727331.8412719);
INSERT INTO public.receipts VALUES ('738680066:fc5feb82', '["",false,null,null,null]', 1782727331.8412728);
INSERT INTO public.receipts VALUES ('738680067:6556ba38', '["",false,null,null,null]', 1782727331.8412738);
INSERT INTO public.receipts VALUES ('738680068:12518aae', '["",false,null,null,null]', 1782727331.8412747);
INSERT INTO public.receipts VALUES ('738680069:8c351f0d', '["",false,null,null,null]', 1782727331.8412757);
INSERT INTO public.receipts VALUES ('lesson:19', '0:', 1782640931.8393178);
INSERT INTO public.receipts VALUES ('replaced:11:3', '1782554527.6305416', 1782554587.6305425);
INSERT INTO public.receipts VALUES ('replaced:16:4', '1782554531.8363764', 1782554591.8363774);
INSERT INTO public.receipts VALUES ('replaced:19:6', '1782554531.8394558', 1782554591.839457);
INSERT INTO public.receipts VALUES ('replaced:1:11', '1781085670.0377734', 1781085730.0377743);
INSERT INTO public.receipts VALUES ('replaced:1:15', '1781085670.0400803', 1781085730.0400813);
INSERT INTO public.receipts VALUES ('replaced:1:3', '1781085600.0118341', 1781085660.011835);
INSERT INTO public.receipts VALUES ('replaced:1:6', '1781085640.0224102', 1781085700.022411);
INSERT INTO public.receipts VALUES ('replaced:1:9', '1781085640.0292242', 1781085700.0292253);
INSERT INTO public.receipts VALUES ('replaced:2:2', '1781085680.0528426', 1781085740.0528436);
INSERT INTO public.receipts VALUES ('replaced:2:5', '1782554507.5987668', 1782554567.5987678);
INSERT INTO public.receipts VALUES ('replaced:2:8', '1782554527.6145241', 1782554587.614525);
INSERT INTO public.receipts VALUES ('replaced:3:4', '1782468097.5781634', 1782468157.5781643);
INSERT INTO public.receipts VALUES ('replaced:3:6', '1782554497.5819502', 1782554557.5819514);
INSERT INTO public.receipts VALUES ('replaced:4:10', '1782468097.5728407', 1782468157.5728416);
INSERT INTO public.receipts VALUES ('replaced:4:3', '1781776888.8153358', 1781776948.8153367);
INSERT INTO public.receipts VALUES ('replaced:4:6', '1782468097.570811', 1782468157.570812);
INSERT INTO public.receipts VALUES ('replaced:5:6', '1782554517.6067507', 1782554577.606752);
INSERT INTO public.receipts VALUES ('sms-entered:23:a5e8b8085cc4c6b91ba92d589a73d658c0753d4b43ca41c7c29ddeb3473563f6', NULL, 1782561731.8364518);
INSERT INTO public.receipts VALUES ('sms:SM2b3aa1e03b5767caed65a3449b53dbbe', 'en Early Detection: you are in, 9:24.
Text DEAL to play 2 rounds.
RULES explains the game. STOP ends all texts.
Send all right cards in one text.', 1783245731.8370938);
INSERT INTO public.receipts VALUES ('sms:SM30816dedce434c54adda85b0db315f6b', 'en R1/2 AH lowest even: 6S 9C KH 2S 10D 10C 7C 6C', 1783245731.8372774);
INSERT INTO public.receipts VALUES ('sms:SMcf1b69254a027d4d61464f18ee9301a8', 'en Linked. This phone now plays as 4:24.', 1783245731.8377252);
INSERT INTO public.receipts VALUES ('sms:SMe1c8a9ea14bfa165addc8bdc74bb31aa', 'en Right, +1. R2/2 AC lowest odd: 10H 8S 6S JC 10C 6C 3C 5H', 1783245731.8374546);
INSERT INTO public.rounds VALUES (1, 1, 'AS', '9S 3C 8H 7D JD 10S');
INSERT INTO public.rounds VALUES (1, 2, 'AH', '9S 3C 8H 7D 2D 10S');
INSERT INTO public.rounds VALUES (1, 3, 'AC', '9S 3C 8H 7D 2H 10S');
INSERT INTO public.rounds VALUES (1, 4, 'AC', '9S 4S 8H 7D 2H 10S');
INSERT INTO public.rounds VALUES (1, 5, 'AD', '9S 4S 8H 7C 2H 10S');
INSERT INTO public.rounds VALUES (2, 1, 'AD', '6S 4S 4D QH 2C 3C');
INSERT INTO public.rounds VALUES (2, 2, 'AH', '6S 4S 4D KD 2C 3C');
INSERT INTO public.rounds VALUES (2, 3, 'AS', '6S 4S 4D KD 9H 3C');
INSERT INTO public.rounds VALUES (2, 4, 'AS', '6S 4S 4D 7S 9H 3C');
INSERT INTO public.rounds VALUES (2, 5, 'AD', '6S 4S 4D 7S JD 3C');
INSERT INTO public.rounds VALUES (3, 1, 'AC', '8S QC QH 4C 5S 4D 5C QS');
INSERT INTO public.rounds VALUES (3, 2, 'AH', '8S QC QH 4C 5H 4D 10D QS');
INSERT INTO public.rounds VALUES (3, 3, 'AD', '8S QC QH 10S 5H 8C 10D QS');
INSERT INTO public.rounds VALUES (3, 4, 'AC', '8S KH 7S 10S 5H 8C 10D QD');
INSERT INTO public.rounds VALUES (3, 5, 'AS', '8S KH 7S 10S 8H 8C 10D QD');
INSERT INTO public.rounds VALUES (4, 1, 'AS', '7S 10H JS 9C KS 4H 4C 5D');
INSERT INTO public.rounds VALUES (4, 2, 'AS', '7S 10H JS 9C JH 4H 4C 5D');
INSERT INTO public.rounds VALUES (4, 3, 'AC', '7S 10H 7D 9C QC 4H 4C 5D');
INSERT INTO public.rounds VALUES (4, 4, 'AH', '7S 10H 7D 9C QC 4H 4C KD');
INSERT INTO public.rounds VALUES (4, 5, 'AD', '7S 10H 7D 9C QC 5S 6H KD');
INSERT INTO public.rounds VALUES (5, 1, 'AD', 'QS 6C 8H 7D QC 6H');
INSERT INTO public.rounds VALUES (5, 2, 'AH', '6D 6C 8H 7D 3D 6H');
INSERT INTO public.rounds VALUES (5, 3, 'AD', 'KC 4C 8H 7D 3D JS');
INSERT INTO public.rounds VALUES (5, 4, 'AD', 'KC 4C 3C 7D 3D JS');
INSERT INTO public.rounds VALUES (5, 5, 'AS', 'KC 10C 3C 7D 3D JS');
INSERT INTO public.rounds VALUES (6, 1, 'AS', '7S 10C 7C KD 4S 2C 4H 5H');
INSERT INTO public.rounds VALUES (6, 2, 'AD', 'JC 8S JH 4C 10H 9C 9H QD');
INSERT INTO public.rounds VALUES (6, 3, 'AC', '4D 9D 6D 8S 10S 8H QD 7C');
INSERT INTO public.rounds VALUES (6, 4, 'AD', '10D 10C 3H 4S 9D 6H 3S QH');
INSERT INTO public.rounds VALUES (6, 5, 'AD', '8C KS 3H 7S 5C KD 4S 8D');
INSERT INTO public.rounds VALUES (6, 6, 'AC', '9D 3S 4D 10S QS 8D 6D 9H');
INSERT INTO public.rounds VALUES (6, 7, 'AH', '7H 3S KD 9H 2D QS QD 8S');
INSERT INTO public.rounds VALUES (6, 8, 'AD', '9C 8H 5H 7C 2S 3S 6D 6H');
INSERT INTO public.rounds VALUES (6, 9, 'AD', '7D 6C 5C 7H 6H 4S 5S 7S');
INSERT INTO public.rounds VALUES (6, 10, 'AH', '7H 4S 7D KH QH 7C 2D 5D');
INSERT INTO public.rounds VALUES (7, 1, 'AS', 'JH QS 4H 6S 2S 10S');
INSERT INTO public.rounds VALUES (7, 2, 'AD', '10D QS 4H 6S 2S 10S');
INSERT INTO public.rounds VALUES (7, 3, 'AH', '10D 2C 4H 6S 2S 10S');
INSERT INTO public.rounds VALUES (7, 4, 'AD', '10D QH 4H 6S QD 10S');
INSERT INTO public.rounds VALUES (7, 5, 'AS', '10D JS 4H 6S 5D 10S');
INSERT INTO public.rounds VALUES (8, 1, 'JOKER', 'JH 3C 4C 9C QC 8C');
INSERT INTO public.rounds VALUES (8, 2, 'AS', 'JH 9D 4C 9C 4H 8C');
INSERT INTO public.rounds VALUES (8, 3, 'AD', 'QH 9D 4C 9C 4H 8C');
INSERT INTO public.rounds VALUES (8, 4, 'JOKER', '7S 9D 4C 9C 4H 8C');
INSERT INTO public.rounds VALUES (8, 5, 'AH', '7S JC KC 10H 9H 8C');
INSERT INTO public.rounds VALUES (9, 1, 'AD', '8D 6C 7C 7D 3D 10D QS 5S');
INSERT INTO public.rounds VALUES (10, 1, 'AD', 'QD JD 8S 8C JS 10H 7S QC');
INSERT INTO public.rounds VALUES (10, 2, 'AH', '4C 7D 8D 6S 9S 10D 10H QD');
INSERT INTO public.rounds VALUES (10, 3, 'AH', '3H 5S 3C 8C 5D 7D 6H 10H');
INSERT INTO public.rounds VALUES (10, 4, 'AH', 'JH JS 10H 4C 8C 10C 7C 2C');
INSERT INTO public.rounds VALUES (10, 5, 'AH', '6S JS 8C QS 9H 8D 3S 10C');
INSERT INTO public.rounds VALUES (10, 6, 'AD', 'JD 7D 8D 8S 8H 10D 6C 7C');
INSERT INTO public.rounds VALUES (10, 7, 'AS', '7C KH QD 4D 2D JC 8S 9H');
INSERT INTO public.rounds VALUES (10, 8, 'AS', 'KS 3C 7H QH 5S 6H JS 7C');
INSERT INTO public.rounds VALUES (10, 9, 'AC', '3C 9S 7H 2D 6H 3S QH 10S');
INSERT INTO public.rounds VALUES (10, 10, 'AD', '3D 8D 10S 10H 4H KC 9C JD');
INSERT INTO public.rounds VALUES (11, 1, 'AS', '10C QD 5S JH 7S 7C 2S 8H');
INSERT INTO public.rounds VALUES (11, 2, 'AS', '3D 8H KD 10C 2D 9C KS 8C');
INSERT INTO public.rounds VALUES (11, 3, 'AH', 'JH 4S 6H 10D 2C 5H JD 7D');
INSERT INTO public.rounds VALUES (11, 4, 'AS', 'QH JC 6D JD 3D QS 2D 10D');
INSERT INTO public.rounds VALUES (11, 5, 'AC', '3D KH JH 5H 6D 6H 3H 10C');
INSERT INTO public.rounds VALUES (11, 6, 'AD', '10C 7S 5H 6S QD 2H JH 5D');
INSERT INTO public.rounds VALUES (11, 7, 'AH', '10S 3S 2D 3H 4H 10H 2C 4S');
INSERT INTO public.rounds VALUES (11, 8, 'AH', 'QC 8C KH 5S 2C 8D 2S 6S');
INSERT INTO public.rounds VALUES (11, 9, 'AS', 'KD 5C QS 8S 6S 2S 4C 6C');
INSERT INTO public.rounds VALUES (11, 10, 'AC', 'KH 7C JS 7S 7H 8C 10S KC');
INSERT INTO public.rounds VALUES (12, 1, 'AH', '5D 9C 4D 4S QC 9S 2H JD');
INSERT INTO public.rounds VALUES (12, 2, 'AD', '5D 3S 8S 9D 10D 10H 3H 2H');
INSERT INTO public.rounds VALUES (12, 3, 'AD', '7D JS 2C 5C 10D 10H 5D 8C');
INSERT INTO public.rounds VALUES (12, 4, 'AH', '10H 10D 2C 7S 6H 9S 5H 6C');
INSERT INTO public.rounds VALUES (12, 5, 'AC', 'KH 8H 9C 7C 5D 4H QH QS');
INSERT INTO public.rounds VALUES (12, 6, 'AD', '3H JS 4D QC 4S 8H 10D KH');
INSERT INTO public.rounds VALUES (12, 7, 'AS', '7D 5D 2C 6C 7S 7C QD 2S');
INSERT INTO public.rounds VALUES (12, 8, 'AS', '6D 5C 10C 2C 10D 8H 9S 4C');
INSERT INTO public.rounds VALUES (12, 9, 'AH', '4D 2H KS 8D 2S 10D 5C 6C');
INSERT INTO public.rounds VALUES (12, 10, 'AD', '6C 9H 2S QC 5D 4H 5S 7H');
INSERT INTO public.rounds VALUES (13, 1, 'AS', '9D KD JS 10D 6S JC QC 10H');
INSERT INTO public.rounds VALUES (13, 2, 'AS', '7C 10H QS KD JH 6S 4S JC');
INSERT INTO public.rounds VALUES (13, 3, 'AC', 'KS 3S 10S 4C 9C KC JS 7D');
INSERT INTO public.rounds VALUES (13, 4, 'AC', '5H 2H KD 3C 9H 5S 10D 7D');
INSERT INTO public.rounds VALUES (13, 5, 'AD', 'KC 8C 5S 7D 5C 9S 10S 10C');
INSERT INTO public.rounds VALUES (13, 6, 'AC', 'JH KS 9D 3S 10S 3D 10D 9S');
INSERT INTO public.rounds VALUES (13, 7, 'AH', '2S 4D 6H KH 10S 9S 7C 9H');
INSERT INTO public.rounds VALUES (13, 8, 'AC', '2H 5H 2C 3S 10H 8D KS 9H');
INSERT INTO public.rounds VALUES (13, 9, 'AH', '3H QH 9D QS 7C 10D KH KD');
INSERT INTO public.rounds VALUES (13, 10, 'AS', '4S 4H 8C KD 2D 10H 10S JC');
INSERT INTO public.rounds VALUES (14, 1, 'AC', '5D KS 4C 6S 10D 10S 2C 5C');
INSERT INTO public.rounds VALUES (14, 2, 'AS', '10S 5H 2D KC 4C JS KH 6D');
INSERT INTO public.rounds VALUES (14, 3, 'AC', '9H 4S 5H 2H 6S 8C QS 7S');
INSERT INTO public.rounds VALUES (14, 4, 'AC', '6H 2D 3D KH KS 4D QD 9H');
INSERT INTO public.rounds VALUES (14, 5, 'AC', '5C JC 6D 4D JD 8S 6C 10C');
INSERT INTO public.rounds VALUES (14, 6, 'AS', 'KC 2C QC KS 10C QS 4C 2D');
INSERT INTO public.rounds VALUES (14, 7, 'AH', 'JD 2D QC KS 9D 3S 2C 4C');
INSERT INTO public.rounds VALUES (14, 8, 'AD', '10C 9D 4H 10S 2D QD 9H 10H');
INSERT INTO public.rounds VALUES (14, 9, 'AS', 'KD 7S 5C 4C 8D 10D 2S 10S');
INSERT INTO public.rounds VALUES (14, 10, 'AD', 'KS 4S 10H 8D QH 10D 4D 2H');
INSERT INTO public.rounds VALUES (15, 1, 'AH', 'KH 4C 7H JD 7C 8S KS 5C');
INSERT INTO public.rounds VALUES (15, 2, 'AC', 'KH KC 7H JD 7C 8S KS 5C');
INSERT INTO public.rounds VALUES (15, 3, 'AD', 'KH KC 7H JD 7C 8S KS 6H');
INSERT INTO public.rounds VALUES (15, 4, 'AS', 'KH KC 7H JD 7C 8C KS 6H');
INSERT INTO public.rounds VALUES (15, 5, 'AH', 'JC 8D 7H JD 7C 8C 7S 6H');
INSERT INTO public.rounds VALUES (17, 1, 'AC', '6D JC 9H 6S 2H 4D');
INSERT INTO public.rounds VALUES (17, 2, 'AC', '6D JC QS 6S 2H 4D');
INSERT INTO public.rounds VALUES (18, 1, 'AC', '7H KC 3H 9S 4D 6C');
INSERT INTO public.rounds VALUES (18, 2, 'AD', '7H KC QH 9S 4D 6C');
INSERT INTO public.rounds VALUES (19, 1, 'AC', '6C 5S 9H QH 4C 8S');
INSERT INTO public.rounds VALUES (19, 2, 'AH', '6C 3H 9H QH 4C 8S');
INSERT INTO public.rounds VALUES (21, 1, 'AD', 'QC JH 7H 3S 7D 9C JS 8H');
INSERT INTO public.rounds VALUES (21, 2, 'AD', '6H JH 7H 3S 7D 9C JS 8H');
INSERT INTO public.rounds VALUES (22, 1, 'AD', '4S 5D 2D 4D 6H 5C 9H JD');
INSERT INTO public.rounds VALUES (22, 2, 'AC', '4S 5D 2D 4D 9S 5C 9H JD');
INSERT INTO public.rounds VALUES (23, 1, 'AH', '6S 9C KH 2S 10D 10C 7C 6C');
INSERT INTO public.rounds VALUES (23, 2, 'AC', '10H 8S 6S JC 10C 6C 3C 5H');
INSERT INTO public.rounds VALUES (24, 1, 'AH', '6S 2C KD 8H 3C 7H 5C KS');
INSERT INTO public.rounds VALUES (24, 2, 'AH', '6S 2D KD 8H 3C 7H 5C KS');
INSERT INTO public.runs VALUES (1, 1, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AD","table":"9S 4S 8H 7C 2H 10S","claims":[[1,"10S","right"]],"shown_at":1781085600.0103738,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781085600.0103738},"previous":{"number":4,"flip":"AC","table":"9S 4S 8H 7D 2H 10S","claims":[[1,"7D","right"]],"shown_at":1781085600.0102203,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781085600.0102203},"deck":"JH 10C 3H 3D 5D 5H 6D 4C 4D 6H JC 4H JS 6C 8C 8S KH QS KC 7H 8D 7S 6S KS 9H 5S QD 10H QC 9D 2C KD QH 2S 9C 3S 10D 5C","tallies":[[1,5,5,5,false],[2,0,0,2,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 1, 0, 3, 7, 7, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (2, 2, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AD","table":"6S 4S 4D 7S JD 3C","claims":[[2,"4S","wrong"],[1,"4D","wrong"],[2,"4D","wrong"],[1,"6S","right"]],"shown_at":1781085632.0213046,"timed":true,"frozen_until":[[2,1781085639.0220845],[1,1781085639.0219603]],"computer_woke_at":null,"accepted_at":1781085632.0213046},"previous":{"number":4,"flip":"AS","table":"6S 4S 4D 7S 9H 3C","claims":[[1,"6S","wrong"],[2,"6S","wrong"],[1,"4S","wrong"],[2,"4S","wrong"],[1,"9H","right"]],"shown_at":1781085624.0202696,"timed":true,"frozen_until":[[1,1781085631.0209053],[2,1781085631.0209565]],"computer_woke_at":null,"accepted_at":1781085624.0202696},"deck":"2H 3H KS 3D 2S 8S 5C KH 4C 7H 6H 5H 7D 8C 6D 9S 8H 6C JS 10C QC 10H KC 5D 8D 9D 4H 10S 7C QS 3S JC QD JH 9C 2D 5S 10D","tallies":[[1,4,-5,5,false],[2,1,-9,5,false],[3,0,0,0,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 1, 0, 6, 9, 9, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (3, 3, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AS","table":"8S KH 7S 10S 8H 8C 10D QD","claims":[[1,"KH","right"]],"shown_at":1781085640.0281696,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781085640.0281696},"previous":{"number":4,"flip":"AC","table":"8S KH 7S 10S 5H 8C 10D QD","claims":[[1,"5H","right"]],"shown_at":1781085640.027396,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781085640.027396},"deck":"9C 3S 6H 3D JH 4H JC 9H 3H 6C JS KS 9S 6D 10H 7C 2H 10C 2C 8D 7H KC KD JD 9D 6S 5D 2D 4S 7D 3C 2S","tallies":[[1,9,9,5,false,"foxes"],[2,0,0,1,false,"owls"],[3,0,0,0,false,"owls"]],"closes_at":null,"offered_at":null}', NULL, NULL, 1, 0, 9, 9, 9, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (4, 4, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AD","table":"7S 10H 7D 9C QC 5S 6H KD","claims":[[2,"QC","right"]],"shown_at":1781085670.0366259,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781085670.0366259},"previous":{"number":4,"flip":"AH","table":"7S 10H 7D 9C QC 4H 4C KD","claims":[[2,"4H","right"],[2,"4C","right"]],"shown_at":1781085670.0357904,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781085670.0357904},"deck":"6S 10S 5H 4S 9S 3D JD 10C 2S QH 9H 7C 2C 8H 3H 2H 7H 3S 6D JC 8S 5C QD KC 3C 6C KH 9D 8D 10D 8C 4D QS 2D","tallies":[[1,0,0,1,false,"foxes"],[2,7,7,5,false,"owls"]],"closes_at":null,"offered_at":null}', NULL, NULL, 1, 0, 11, 7, 7, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (5, 4, NULL, 'over', NULL, NULL, NULL, 1, 0, 12, 2, 2, NULL, false, 0, false, 1, NULL, 0, NULL, NULL, NULL, true);
INSERT INTO public.runs VALUES (6, 5, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AS","table":"KC 10C 3C 7D 3D JS","claims":[[3,"KC","right"]],"shown_at":1781085670.039773,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781085670.039773},"previous":{"number":4,"flip":"AD","table":"KC 4C 3C 7D 3D JS","claims":[[3,"4C","right"]],"shown_at":1781085670.0396798,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781085670.0396798},"deck":"4H 7C 8S 6S 5D 9C 4D 5H 9D 2H 10H 2D KD 9S 10D 3S 8C 3H KS 5S KH 7H 9H JH 2C 4S JC QD 2S JD 7S QH 5C 10S 8D","tallies":[[3,7,7,5,false],[1,1,1,3,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 1, 0, 15, 8, 8, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (7, 6, NULL, 'over', NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, true, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (8, 6, 1, 'over', NULL, NULL, NULL, 2, 0, 2, 12, 12, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (9, 6, 3, 'over', NULL, NULL, NULL, 3, 0, 2, 6, 6, NULL, false, 0, false, 2, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (10, 7, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AS","table":"10D JS 4H 6S 5D 10S","claims":[[4,"JS","right"]],"shown_at":1781776886.5642285,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781776886.5642285},"previous":{"number":4,"flip":"AD","table":"10D QH 4H 6S QD 10S","claims":[[6,"QH","right"],[6,"QD","right"]],"shown_at":1781776884.563295,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1781776884.563295},"deck":"3S 7D 4C 8S JC KC 3D 5S 6D 8H 9H KD 5H 3H 6C JD 9C 8D 2D 8C 10C KS 6H 4S QC 5C 3C 9D 10H 4D 7S 9S KH 7C 7H 2H","tallies":[[4,4,4,5,false],[5,1,1,2,false],[6,2,2,4,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 4, 0, 3, 9, 9, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (11, 8, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AH","table":"7S JC KC 10H 9H 8C","claims":[[5,"8C","right"]],"shown_at":1782468095.3199668,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782468095.3199668},"previous":{"number":4,"flip":"JOKER","table":"7S 9D 4C 9C 4H 8C","claims":[[4,"9D","right"],[4,"4C","right"],[4,"9C","right"],[4,"4H","right"]],"shown_at":1782468093.319346,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782468093.319346},"deck":"10S 7C 5D KS QD 2D 6C 3D 3S 8S 9S 6D 8D 6S 10C 2C 5S 2H 6H 2S KD JS 10D QS 4S KH 5C 4D JD 3H 7H 8H 7D 5H","tallies":[[4,4,4,4,false],[5,4,4,5,false],[6,1,1,3,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 4, 0, 6, 9, 9, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (12, 9, NULL, 'over', '{"stage":"claiming","round":{"number":2,"flip":"AD","table":"8D 6C 7C 7D 3D 10D 10C 5S","claims":[],"shown_at":null,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":null},"previous":{"number":1,"flip":"AD","table":"8D 6C 7C 7D 3D 10D QS 5S","claims":[[6,"QS","right"]],"shown_at":1782468097.5719178,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782468097.5719178},"deck":"3C 2H 2D JH KH 9S JD 5H KD QH 4H 3H 5D 8S 9D JC 10H 8C 6H 4D 10S 7S 7H 8H 4S QC 6S KS 2C 5C 6D 9C KC 2S 3S QD 9H JS 4C","tallies":[[5,0,0,0,false],[6,1,1,1,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 4, 0, 10, 5, 5, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (13, 10, NULL, 'over', NULL, NULL, NULL, NULL, 0, NULL, 0, 0, NULL, true, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (14, 10, 3, 'over', NULL, NULL, NULL, 3, 0, 4, 12, 12, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (15, 11, NULL, 'playing', NULL, 1782554497.5787199, 1782604800, NULL, 0, NULL, 0, 0, NULL, false, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (16, 11, 3, 'over', '{"stage":"over","round":{"number":10,"flip":"AC","table":"KH 7C JS 7S 7H 8C 10S KC","claims":[[3,"7C","right"],[3,"7S","right"],[3,"7H","right"]],"shown_at":1782554497.581535,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554497.581535},"previous":{"number":9,"flip":"AS","table":"KD 5C QS 8S 6S 2S 4C 6C","claims":[[3,"KD","right"]],"shown_at":1782554497.5813258,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554497.5813258},"deck":"","tallies":[[3,17,17,10,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 3, 0, 6, 12, 12, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (17, 12, NULL, 'playing', NULL, 1782554497.5859709, 1783159307.5978012, NULL, 0, NULL, 0, 0, NULL, false, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (18, 12, 1, 'over', '{"stage":"over","round":{"number":10,"flip":"AD","table":"6C 9H 2S QC 5D 4H 5S 7H","claims":[[1,"QC","right"]],"shown_at":1782554506.5974154,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554506.5974154},"previous":{"number":9,"flip":"AH","table":"4D 2H KS 8D 2S 10D 5C 6C","claims":[[1,"2H","right"],[1,"2S","right"]],"shown_at":1782554505.5931122,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554505.5931122},"deck":"","tallies":[[1,14,14,10,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 2, 0, 5, 12, 12, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (19, 12, 7, 'over', '{"stage":"over","round":{"number":10,"flip":"AD","table":"6C 9H 2S QC 5D 4H 5S 7H","claims":[[7,"QC","right"]],"shown_at":1782554516.6058285,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554516.6058285},"previous":{"number":9,"flip":"AH","table":"4D 2H KS 8D 2S 10D 5C 6C","claims":[[7,"2H","right"],[7,"2S","right"]],"shown_at":1782554515.6051455,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554515.6051455},"deck":"","tallies":[[7,10,10,10,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 5, 0, 6, 12, 12, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (20, 13, NULL, 'playing', NULL, 1782554517.6072974, 1783159327.614282, NULL, 0, NULL, 0, 0, NULL, false, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (21, 13, 1, 'over', '{"stage":"over","round":{"number":10,"flip":"AS","table":"4S 4H 8C KD 2D 10H 10S JC","claims":[[1,"KD","right"]],"shown_at":1782554526.6137412,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554526.6137412},"previous":{"number":9,"flip":"AH","table":"3H QH 9D QS 7C 10D KH KD","claims":[[1,"10D","right"]],"shown_at":1782554525.6130424,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554525.6130424},"deck":"","tallies":[[1,12,12,10,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 2, 0, 8, 12, 12, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (22, 12, 2, 'playing', '{"stage":"claiming","round":{"number":5,"flip":"AC","table":"KH 8H 9C 7C 5D 4H QH QS","claims":[],"shown_at":1782554527.6158428,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554527.6158428},"previous":{"number":4,"flip":"AH","table":"10H 10D 2C 7S 6H 9S 5H 6C","claims":[[2,"2C","right"]],"shown_at":1782554527.6157553,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554527.6157553},"deck":"","tallies":[[2,6,6,4,false]],"closes_at":null,"offered_at":null}', 1782554527.6157625, NULL, 6, 0, 2, 6, 6, NULL, false, 0, false, 0, 5, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (23, 14, NULL, 'playing', NULL, 1782554527.616404, 1782640927.616404, NULL, 0, NULL, 0, 0, NULL, false, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (24, 14, 8, 'playing', '{"stage":"claiming","round":{"number":9,"flip":"AS","table":"KD 7S 5C 4C 8D 10D 2S 10S","claims":[],"shown_at":1782554527.617898,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554527.617898},"previous":{"number":8,"flip":"AD","table":"10C 9D 4H 10S 2D QD 9H 10H","claims":[[8,"QD","right"]],"shown_at":1782554527.6177561,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554527.6177561},"deck":"","tallies":[[8,12,12,8,false]],"closes_at":null,"offered_at":null}', 1782554527.617764, NULL, 7, 0, 2, 10, 10, NULL, false, 0, false, 0, 9, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (25, 15, NULL, 'over', '{"stage":"over","round":{"number":5,"flip":"AH","table":"JC 8D 7H JD 7C 8C 7S 6H","claims":[[1,"6H","right"]],"shown_at":1782554527.6292918,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554527.6292918},"previous":{"number":4,"flip":"AS","table":"KH KC 7H JD 7C 8C KS 6H","claims":[[1,"KH","right"],[1,"KC","right"],[1,"KS","right"]],"shown_at":1782554527.6283352,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554527.6283352},"deck":"JS 6S 9S 9C KD 6D 2D 9D JH 3C 4H 4D 5S 5D 2S QS 10D 2H 2C 5H QH 7D 4S 10H 8H 10S QD QC 3S 10C 6C 3D 9H 3H","tallies":[[1,7,7,5,false],[2,0,0,1,false]],"closes_at":null,"offered_at":null}', NULL, NULL, 11, 0, 3, 8, 8, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (26, 16, NULL, 'waiting', NULL, 1782554527.629857, 1782554557.629857, 11, 0, 4, 1, 1, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, 1782554557.629857, false);
INSERT INTO public.runs VALUES (27, 17, NULL, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AC","table":"6D JC QS 6S 2H 4D","claims":[[1,"JC","right"]],"shown_at":1782554531.0334966,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.0334966,"awaited":[1,2,3]},"previous":{"number":1,"flip":"AC","table":"6D JC 9H 6S 2H 4D","claims":[[1,"9H","right"],[2,"9H","shared"],[3,"9H","shared"]],"shown_at":1782554527.6317933,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554527.6317933,"awaited":[1,2,3]},"deck":"5S 10C 2C JH 3H 9C 7H 3S 9D 9S 3D 7S 5C JS QC 6C 10S 5D KH 4H 10D 8C 8D 10H 4C KC 8H KS QD 2D 2S JD 7D 3C 8S 5H 4S KD 7C QH 6H","tallies":[[1,2,190,2,false],[2,0,90,1,false],[3,0,85,1,false]],"closes_at":1782554539.0334966,"offered_at":null}', 1782554531.8340442, 1782554539.0334966, 12, 0, 2, 5, 5, NULL, false, 0, false, 0, 2, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (28, 18, NULL, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AD","table":"7H KC QH 9S 4D 6C","claims":[],"shown_at":1782554531.834731,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.834731},"previous":{"number":1,"flip":"AC","table":"7H KC 3H 9S 4D 6C","claims":[[3,"3H","right"]],"shown_at":1782554531.8346107,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.8346107},"deck":"5C 8C 4C 8S 2D 5D 6D JS JH QC 7D KD 10D 10S KS 7C KH 8D 2S 10H 9C JC 9H 5H 4S 2H JD 3D 3C 8H 2C 10C 6S 7S 9D 5S 6H 4H QS 3S QD","tallies":[[2,0,0,0,false],[3,1,1,1,false]],"closes_at":null,"offered_at":null}', 1782554531.834619, 1782640931.834619, 8, 9, 13, 4, 4, NULL, false, 0, false, 0, 2, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (29, 19, NULL, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AH","table":"6C 3H 9H QH 4C 8S","claims":[],"shown_at":1782554531.835234,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.835234},"previous":{"number":1,"flip":"AC","table":"6C 5S 9H QH 4C 8S","claims":[[1,"5S","right"]],"shown_at":1782554531.8350804,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.8350804},"deck":"KC 4H 10C 7S QD 2C 6S 4D 7H 9D KD 8C JS 7D 10D 6H 7C QC 2H 5C 2S 3D 9C 4S KS KH 3C QS JH 8H 9S 5D JD 8D 10H 3S 6D 5H 2D JC 10S","tallies":[[1,1,1,1,false],[2,0,0,0,false]],"closes_at":null,"offered_at":null}', 1782554531.8351, 1782640931.8351, 13, -1, NULL, 5, 5, NULL, false, 0, false, 0, 2, 0, NULL, 'AgAAAAUZ4tToAAAAAQAAACb2RAcAAAAA', NULL, false);
INSERT INTO public.runs VALUES (30, 20, NULL, 'waiting', NULL, 1782554531.8351815, 1782555431.8351815, 14, 0, 2, 1, 1, NULL, false, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (31, 21, NULL, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AD","table":"6H JH 7H 3S 7D 9C JS 8H","claims":[[6,"6H","wrong"]],"shown_at":1782554531.8357909,"timed":true,"frozen_until":[[6,1782554534.8358042]],"computer_woke_at":null,"accepted_at":1782554531.8357909},"previous":{"number":1,"flip":"AD","table":"QC JH 7H 3S 7D 9C JS 8H","claims":[[5,"QC","right"]],"shown_at":1782554531.835706,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.835706},"deck":"JC 5D 6D 3C 2H 8C 4D 3D 10H 10S 7S 3H 8D KC 4C QS QH 9H 5S 9D 4S 4H 2D 2S 6C 10C 7C 5C 2C QD JD 5H KS 10D 6S KH 9S KD 8S","tallies":[[5,1,1,1,false],[6,0,0,2,false]],"closes_at":null,"offered_at":null}', 1782554531.8358042, 1782640931.8358042, 15, 0, 2, 4, 4, NULL, false, 0, false, 0, 2, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (32, 22, NULL, 'paused', '{"stage":"claiming","round":{"number":2,"flip":"AC","table":"4S 5D 2D 4D 9S 5C 9H JD","claims":[],"shown_at":null,"timed":false,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.8362005},"previous":{"number":1,"flip":"AD","table":"4S 5D 2D 4D 6H 5C 9H JD","claims":[[6,"6H","right"]],"shown_at":1782554531.8360689,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.8360689},"deck":"JC QC QD 8C JH 8H JS 10H 8S 6C 7H QH 4H 10C QS 4C 7D 2C 7C 10S 9C 2H 3D 10D KD 5H 2S 7S 9D 3S 5S 8D KC KH 3H KS 3C 6D 6S","tallies":[[5,0,0,0,false],[6,1,1,1,false]],"closes_at":null,"offered_at":null}', 1782554531.8362105, 1782640931.8362105, 16, 0, 4, 4, 4, NULL, false, 0, false, 0, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (33, 23, NULL, 'playing', NULL, 1782554531.8364518, 1782561731.8364518, 17, 0, 2, 3, 3, NULL, false, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (34, 23, 5, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AC","table":"10H 8S 6S JC 10C 6C 3C 5H","claims":[],"shown_at":1782554531.8373628,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.8373628},"previous":{"number":1,"flip":"AH","table":"6S 9C KH 2S 10D 10C 7C 6C","claims":[[5,"2S","right"]],"shown_at":1782554531.837025,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.837025},"deck":"","tallies":[[5,1,1,1,false]],"closes_at":null,"offered_at":null}', 1782554531.8370433, NULL, 18, 0, 2, 3, 3, NULL, false, 0, false, 0, 2, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (35, 23, 9, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AC","table":"10H 8S 6S JC 10C 6C 3C 5H","claims":[],"shown_at":1782554531.8374546,"timed":false,"frozen_until":[],"computer_woke_at":null,"accepted_at":null},"previous":{"number":1,"flip":"AH","table":"6S 9C KH 2S 10D 10C 7C 6C","claims":[[9,"2S","right"]],"shown_at":1782554531.8372774,"timed":false,"frozen_until":[],"computer_woke_at":null,"accepted_at":null},"deck":"","tallies":[[9,1,1,1,false]],"closes_at":null,"offered_at":null}', 1782554531.8374546, NULL, NULL, 0, NULL, 0, 0, NULL, false, 0, false, 1, NULL, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (36, 11, 6, 'playing', '{"stage":"claiming","round":{"number":9,"flip":"AS","table":"KD 5C QS 8S 6S 2S 4C 6C","claims":[],"shown_at":1782554531.8391607,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.8391607},"previous":{"number":8,"flip":"AH","table":"QC 8C KH 5S 2C 8D 2S 6S","claims":[[6,"2C","right"],[6,"2S","right"]],"shown_at":1782554531.838983,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.838983},"deck":"","tallies":[[6,13,13,8,false]],"closes_at":null,"offered_at":null}', 1782554531.8389914, NULL, 20, 0, 2, 10, 10, NULL, false, 0, false, 0, 9, 0, NULL, NULL, NULL, false);
INSERT INTO public.runs VALUES (37, 24, NULL, 'playing', '{"stage":"claiming","round":{"number":2,"flip":"AH","table":"6S 2D KD 8H 3C 7H 5C KS","claims":[],"shown_at":1782554531.83976,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.83976},"previous":{"number":1,"flip":"AH","table":"6S 2C KD 8H 3C 7H 5C KS","claims":[[5,"2C","right"]],"shown_at":1782554531.8396885,"timed":true,"frozen_until":[],"computer_woke_at":null,"accepted_at":1782554531.8396885},"deck":"4S 7C 9H 8D 4D 6C 7D 8S 10S 6D JD 6H 5H 2S 8C JH 3D QS JC QC 5S 3H 10H 4H 9S 10D KH QD KC QH 3S 10C 2H 4C 5D JS 7S 9C 9D","tallies":[[5,1,1,1,false]],"closes_at":null,"offered_at":null}', 1782554531.8397012, 1782640931.8397012, 21, 0, 2, 3, 3, NULL, false, 1, false, 0, 2, 0, NULL, NULL, NULL, false);
INSERT INTO public.seats VALUES (1, 1, 1781085600.007134, 5, 5, NULL, 1, 1781085600.010438, 1053, 53, true, NULL, NULL, 'fast-2000 fast-1000 wins-1 live');
INSERT INTO public.seats VALUES (1, 2, 1781085600.0096185, 0, 0, NULL, 2, 1781085600.010438, 947, -53, true, NULL, NULL, 'live');
INSERT INTO public.seats VALUES (2, 1, 1781085600.01273, 4, -5, NULL, 2, 1781085640.022183, 1055, 2, true, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (2, 2, 1781085600.0134711, 1, -9, NULL, 3, 1781085640.022183, 890, -57, true, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (2, 3, 1781085600.0138557, 0, 0, NULL, 1, 1781085640.022183, 1059, 59, true, NULL, NULL, 'wins-1 live');
INSERT INTO public.seats VALUES (3, 1, 1781085640.0230381, 9, 9, NULL, 1, 1781085640.0287051, 1103, 48, true, '{"cards": 9}', 'foxes', 'run-10 tournament');
INSERT INTO public.seats VALUES (3, 2, 1781085640.0239542, 0, 0, NULL, 2, 1781085640.0287051, 883, -7, true, NULL, 'owls', 'tournament');
INSERT INTO public.seats VALUES (3, 3, 1781085640.0240285, 0, 0, NULL, 2, 1781085640.0287051, 1014, -45, true, NULL, 'owls', 'tournament');
INSERT INTO public.seats VALUES (4, 1, 1781085640.0287051, 0, 0, NULL, 2, 1781085670.0371602, 1035, -68, true, NULL, 'foxes', NULL);
INSERT INTO public.seats VALUES (4, 2, 1781085640.0287051, 7, 7, NULL, 1, 1781085670.0371602, 950, 67, true, NULL, 'owls', 'fast-2000 fast-1000 wins-1');
INSERT INTO public.seats VALUES (5, 1, 1781085670.0389693, 1, 1, NULL, 2, 1781085670.039781, 988, -47, false, NULL, NULL, 'games-5');
INSERT INTO public.seats VALUES (5, 3, 1781085670.038719, 7, 7, NULL, 1, 1781085670.039781, 1066, 52, true, NULL, NULL, 'fast-2000 fast-1000');
INSERT INTO public.seats VALUES (6, 1, 1781085670.0429616, 10, 10, 10010, 1, 1781085680.051454, NULL, NULL, NULL, NULL, NULL, 'duel');
INSERT INTO public.seats VALUES (6, 3, 1781085680.0538964, 3, 3, 0, 2, 1781776880.0594628, NULL, NULL, NULL, NULL, NULL, 'duel');
INSERT INTO public.seats VALUES (7, 4, 1781776880.05558, 4, 4, NULL, 1, 1781776888.8147678, 1057, 57, true, NULL, NULL, 'fast-2000 wins-1 live');
INSERT INTO public.seats VALUES (7, 5, 1781776880.0559494, 1, 1, NULL, 3, 1781776888.8147678, 928, -72, true, NULL, NULL, 'fast-2000 live');
INSERT INTO public.seats VALUES (7, 6, 1781776880.056143, 2, 2, NULL, 2, 1781776888.8147678, 1014, 14, true, NULL, NULL, 'live');
INSERT INTO public.seats VALUES (8, 4, 1782468088.8160434, 4, 4, NULL, 1, 1782468097.5705154, 1066, 9, true, '{"streak": 2}', NULL, NULL);
INSERT INTO public.seats VALUES (8, 5, 1782468088.8163557, 4, 4, NULL, 1, 1782468097.5705154, 948, 20, true, '{"response": 1251}', NULL, 'wins-1');
INSERT INTO public.seats VALUES (8, 6, 1782468088.8165865, 1, 1, NULL, 3, 1782468097.5705154, 986, -28, true, NULL, NULL, 'fast-2000');
INSERT INTO public.seats VALUES (9, 5, 1782468097.5715625, 0, 0, NULL, 2, 1782468097.5721395, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (9, 6, 1782468097.5719252, 1, 1, NULL, 1, 1782468097.5721395, NULL, NULL, NULL, NULL, NULL, 'fast-1000 wins-1');
INSERT INTO public.seats VALUES (10, 3, 1782468097.5758703, 13, 13, 0, 1, 1782554497.5810373, NULL, NULL, NULL, NULL, NULL, 'games-5 run-10 daily');
INSERT INTO public.seats VALUES (11, 3, 1782554497.5790966, 17, 17, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (11, 6, 1782554531.8380191, 13, 13, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (12, 1, 1782554497.5863202, 14, 14, 10009, NULL, 1782554507.5978012, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (12, 2, 1782554527.615246, 6, 6, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (12, 7, 1782554507.5995708, 10, 10, 10010, NULL, 1782554517.606366, NULL, NULL, NULL, NULL, NULL, 'run-10 fast-2000 duel');
INSERT INTO public.seats VALUES (13, 1, 1782554517.6075377, 12, 12, 10010, NULL, 1782554527.614282, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (14, 8, 1782554527.6165597, 12, 12, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (15, 1, 1782554527.6252794, 7, 7, NULL, 1, 1782554527.629857, 1053, 53, true, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (15, 2, 1782554527.6259747, 0, 0, NULL, 2, 1782554527.629857, 947, -53, true, NULL, NULL, 'games-5');
INSERT INTO public.seats VALUES (16, 1, 1782554527.629857, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (16, 2, 1782554527.629857, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (17, 1, 1782554527.6313474, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (17, 2, 1782554527.6315165, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (17, 3, 1782554527.6316175, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (18, 2, 1782554531.8341079, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (18, 3, 1782554531.834371, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (19, 1, 1782554531.8348277, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (19, 2, 1782554531.8349478, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (20, 5, 1782554531.8351815, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (21, 5, 1782554531.8354046, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (21, 6, 1782554531.8355145, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (22, 5, 1782554531.8358562, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (22, 6, 1782554531.8360803, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (23, 5, 1782554531.8369095, 1, 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (23, 9, 1782554531.8372774, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seats VALUES (24, 5, 1782554531.8394878, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sms_days VALUES ('2026-06-27', 4);
INSERT INTO public.sms_entries VALUES (9, 23, 2);
INSERT INTO public.sms_meters VALUES ('1269753b30f3ddf3035bffa45c6c6dcf4c51b269b5874ff7bfeccb654a156868', '2026-06-27', 1, 0, 0, 1782554533.8377252, false, false);
INSERT INTO public.sms_meters VALUES ('a5e8b8085cc4c6b91ba92d589a73d658c0753d4b43ca41c7c29ddeb3473563f6', '2026-06-27', 3, 0, 0, 1782554537.8370938, false, false);
INSERT INTO public.standings VALUES (1, 'all', '1970-01-01', 1, 4, 2, 5, 19, NULL);
INSERT INTO public.standings VALUES (1, 'all', '1970-01-01', 2, 1.5, 1, 4, 8, NULL);
INSERT INTO public.standings VALUES (1, 'all', '1970-01-01', 3, 3.5, 2, 3, 7, NULL);
INSERT INTO public.standings VALUES (1, 'month', '2026-06-01', 1, 4, 2, 5, 19, NULL);
INSERT INTO public.standings VALUES (1, 'month', '2026-06-01', 2, 1.5, 1, 4, 8, NULL);
INSERT INTO public.standings VALUES (1, 'month', '2026-06-01', 3, 3.5, 2, 3, 7, NULL);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-08', 1, 4, 2, 5, 19, NULL);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-08', 2, 1.5, 1, 4, 8, NULL);
INSERT INTO public.standings VALUES (1, 'week', '2026-06-08', 3, 3.5, 2, 3, 7, NULL);
INSERT INTO public.standings VALUES (4, 'all', '1970-01-01', 4, 3.5, 2, 2, 8, NULL);
INSERT INTO public.standings VALUES (4, 'all', '1970-01-01', 5, 1.5, 1, 2, 5, NULL);
INSERT INTO public.standings VALUES (4, 'all', '1970-01-01', 6, 1, 0, 2, 3, NULL);
INSERT INTO public.standings VALUES (4, 'month', '2026-06-01', 4, 3.5, 2, 2, 8, NULL);
INSERT INTO public.standings VALUES (4, 'month', '2026-06-01', 5, 1.5, 1, 2, 5, NULL);
INSERT INTO public.standings VALUES (4, 'month', '2026-06-01', 6, 1, 0, 2, 3, NULL);
INSERT INTO public.standings VALUES (4, 'week', '2026-06-15', 4, 2, 1, 1, 4, NULL);
INSERT INTO public.standings VALUES (4, 'week', '2026-06-15', 5, 0, 0, 1, 1, NULL);
INSERT INTO public.standings VALUES (4, 'week', '2026-06-15', 6, 1, 0, 1, 2, NULL);
INSERT INTO public.standings VALUES (4, 'week', '2026-06-22', 4, 1.5, 1, 1, 4, 1057);
INSERT INTO public.standings VALUES (4, 'week', '2026-06-22', 5, 1.5, 1, 1, 4, 928);
INSERT INTO public.standings VALUES (4, 'week', '2026-06-22', 6, 0, 0, 1, 1, 1014);
INSERT INTO public.standings VALUES (11, 'all', '1970-01-01', 1, 1, 1, 1, 7, NULL);
INSERT INTO public.standings VALUES (11, 'all', '1970-01-01', 2, 0, 0, 1, 0, NULL);
INSERT INTO public.standings VALUES (11, 'month', '2026-06-01', 1, 1, 1, 1, 7, NULL);
INSERT INTO public.standings VALUES (11, 'month', '2026-06-01', 2, 0, 0, 1, 0, NULL);
INSERT INTO public.standings VALUES (11, 'week', '2026-06-22', 1, 1, 1, 1, 7, NULL);
INSERT INTO public.standings VALUES (11, 'week', '2026-06-22', 2, 0, 0, 1, 0, NULL);
INSERT INTO public.throttles VALUES (1, -820005, 1781085682.0409982, false, 0);
INSERT INTO public.throttles VALUES (1, -423852, 1781085604.007134, false, 0);
INSERT INTO public.throttles VALUES (1, 1, 1781085644.0230381, false, 0);
INSERT INTO public.throttles VALUES (1, 2, 0, false, 1781085671.0407453);
INSERT INTO public.throttles VALUES (1, 3, 1781085674.038719, false, 0);
INSERT INTO public.throttles VALUES (1, 5, 1782554535.8402677, false, 0);
INSERT INTO public.throttles VALUES (2, 1, 1782554501.5859709, false, 1782554518.6072974);
INSERT INTO public.throttles VALUES (3, 3, 1782554505.5787199, false, 0);
INSERT INTO public.throttles VALUES (4, -820005, 1781776884.05558, false, 0);
INSERT INTO public.throttles VALUES (4, 4, 1782468113.5728507, false, 0);
INSERT INTO public.throttles VALUES (4, 5, 1782468105.5715625, false, 0);
INSERT INTO public.throttles VALUES (5, -992786, 1782554511.59939, false, 0);
INSERT INTO public.throttles VALUES (6, 2, 1782554531.615069, false, 0);
INSERT INTO public.throttles VALUES (7, -15233, 1782554531.616404, false, 0);
INSERT INTO public.throttles VALUES (8, 1, 0, false, 1782554528.6211255);
INSERT INTO public.throttles VALUES (8, 2, 1782554535.8341079, false, 1782554528.6226635);
INSERT INTO public.throttles VALUES (8, 3, 0, false, 1782554528.6219482);
INSERT INTO public.throttles VALUES (8, 4, 1782554535.6184409, false, 0);
INSERT INTO public.throttles VALUES (9, 4, 1782554535.619254, false, 0);
INSERT INTO public.throttles VALUES (10, 4, 1782554531.6241221, false, 0);
INSERT INTO public.throttles VALUES (11, 1, 1782554531.6252794, false, 0);
INSERT INTO public.throttles VALUES (12, 1, 1782554531.6313474, false, 0);
INSERT INTO public.throttles VALUES (13, 1, 0, false, 1782554532.8348277);
INSERT INTO public.throttles VALUES (13, 2, 0, false, 1782554532.8349478);
INSERT INTO public.throttles VALUES (14, 5, 1782554535.8351815, false, 0);
INSERT INTO public.throttles VALUES (15, 5, 1782554535.8354046, false, 0);
INSERT INTO public.throttles VALUES (16, 5, 1782554539.8358562, false, 0);
INSERT INTO public.throttles VALUES (17, 4, 1782554535.8364518, false, 0);
INSERT INTO public.throttles VALUES (18, 5, 1782554535.836784, false, 0);
INSERT INTO public.throttles VALUES (19, 4, 1782554543.83759, false, 0);
INSERT INTO public.throttles VALUES (20, 6, 1782554535.8378952, false, 0);
INSERT INTO public.throttles VALUES (21, 4, 1782554535.8404632, false, 0);
INSERT INTO public.throttles VALUES (21, 5, 1782554535.8394878, false, 0);
INSERT INTO public.throttles VALUES (22, 5, 1782554535.8403935, false, 0);
INSERT INTO public.tournaments VALUES (1, 1, 2, 'finished', 1781085670.0371602);
INSERT INTO public.tournaments VALUES (2, 11, 2, 'running', NULL);
SELECT pg_catalog.setval('public.chats_id_seq', 23, true);
SELECT pg_catalog.setval('public.games_id_seq', 24, true);
SELECT pg_catalog.setval('public.menu_orders_id_seq', 1, false);
SELECT pg_catalog.setval('public.night_drafts_id_seq', 2, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 37, true);
SELECT pg_catalog.setval('public.overflow_id_seq', 26, true);
SELECT pg_catalog.setval('public.parked_updates_id_seq', 8, true);
SELECT pg_catalog.setval('public.players_id_seq', 9, true);
SELECT pg_catalog.setval('public.runs_id_seq', 37, true);
SELECT pg_catalog.setval('public.sms_outbox_id_seq', 1, false);
SELECT pg_catalog.setval('public.tournaments_id_seq', 2, true);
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
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT pk_daily_results PRIMARY KEY (day, cards, total_ms);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT pk_departures PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT pk_duels PRIMARY KEY (game_id);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT pk_exclusions PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT pk_link_codes PRIMARY KEY (player_id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT pk_members PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.menu_orders
    ADD CONSTRAINT pk_menu_orders PRIMARY KEY (id);
ALTER TABLE ONLY public.mutes
    ADD CONSTRAINT pk_mutes PRIMARY KEY (player_id, call);
ALTER TABLE ONLY public.next_times
    ADD CONSTRAINT pk_next_times PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.night_answers
    ADD CONSTRAINT pk_night_answers PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.night_drafts
    ADD CONSTRAINT pk_night_drafts PRIMARY KEY (id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT pk_nights PRIMARY KEY (chat_id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.overflow
    ADD CONSTRAINT pk_overflow PRIMARY KEY (id);
ALTER TABLE ONLY public.parked_updates
    ADD CONSTRAINT pk_parked_updates PRIMARY KEY (id);
ALTER TABLE ONLY public.periods
    ADD CONSTRAINT pk_periods PRIMARY KEY (chat_id, span, first_day);
ALTER TABLE ONLY public.phones
    ADD CONSTRAINT pk_phones PRIMARY KEY (player_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.published_menus
    ADD CONSTRAINT pk_published_menus PRIMARY KEY (language);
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
ALTER TABLE ONLY public.sprints
    ADD CONSTRAINT pk_sprints PRIMARY KEY (game_id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (chat_id, span, first_day, player_id);
ALTER TABLE ONLY public.throttles
    ADD CONSTRAINT pk_throttles PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT pk_tournaments PRIMARY KEY (id);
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
ALTER TABLE ONLY public.night_drafts
    ADD CONSTRAINT uq_night_drafts_chat_id UNIQUE (chat_id);
ALTER TABLE ONLY public.phones
    ADD CONSTRAINT uq_phones_number UNIQUE (number);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_computer UNIQUE (computer);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_telegram_id UNIQUE (telegram_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT uq_runs_game_id_player_id UNIQUE (game_id, player_id);
CREATE INDEX ix_careers_player_id ON public.careers USING btree (player_id);
CREATE INDEX ix_chats_calling_to ON public.chats USING btree (calling_to) WHERE (calling_to IS NOT NULL);
CREATE INDEX ix_chats_due_at ON public.chats USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_chats_instance ON public.chats USING btree (instance) WHERE (instance IS NOT NULL);
CREATE INDEX ix_chats_queue ON public.chats USING btree (priority, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_chats_recap_at ON public.chats USING btree (recap_at) WHERE (recap_at IS NOT NULL);
CREATE INDEX ix_chats_remind_at ON public.chats USING btree (remind_at) WHERE (remind_at IS NOT NULL);
CREATE INDEX ix_departures_player_id ON public.departures USING btree (player_id);
CREATE INDEX ix_duels_owner_id_opened_at ON public.duels USING btree (owner_id, opened_at);
CREATE INDEX ix_duels_rival_id ON public.duels USING btree (rival_id);
CREATE INDEX ix_games_chat_id_ended_at ON public.games USING btree (chat_id, ended_at, id);
CREATE INDEX ix_games_closing ON public.games USING btree (swept_to) WHERE (swept_to IS NOT NULL);
CREATE INDEX ix_games_crowded ON public.games USING btree (chat_id) WHERE (seat_count > 32);
CREATE INDEX ix_games_never_dealt ON public.games USING btree (created_at) WHERE (started_at IS NULL);
CREATE INDEX ix_games_tournament_id ON public.games USING btree (tournament_id) WHERE (tournament_id IS NOT NULL);
CREATE INDEX ix_members_player_id ON public.members USING btree (player_id);
CREATE INDEX ix_menu_orders_chat_id ON public.menu_orders USING btree (chat_id);
CREATE INDEX ix_next_times_player_id ON public.next_times USING btree (player_id);
CREATE INDEX ix_night_answers_player_id ON public.night_answers USING btree (player_id);
CREATE INDEX ix_nights_due_at ON public.nights USING btree (due_at);
CREATE INDEX ix_outbox_chat_id ON public.outbox USING btree (chat_id);
CREATE INDEX ix_outbox_not_before ON public.outbox USING btree (not_before) WHERE (not_before IS NOT NULL);
CREATE INDEX ix_parked_updates_chat_id ON public.parked_updates USING btree (chat_id);
CREATE INDEX ix_periods_chat_id_ends_at ON public.periods USING btree (chat_id, ends_at);
CREATE INDEX ix_ratings_player_id ON public.ratings USING btree (player_id);
CREATE INDEX ix_receipts_expires_at ON public.receipts USING btree (expires_at);
CREATE INDEX ix_revisions_due_at ON public.revisions USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_runs_behind ON public.runs USING btree (chat_id) WHERE (version > drawn_version);
CREATE INDEX ix_runs_chat_id ON public.runs USING btree (chat_id, id);
CREATE INDEX ix_runs_deadline ON public.runs USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX ix_runs_inline_id ON public.runs USING btree (inline_id) WHERE (inline_id IS NOT NULL);
CREATE INDEX ix_runs_open ON public.runs USING btree (chat_id, topic) WHERE (active_at IS NOT NULL);
CREATE INDEX ix_runs_player_id ON public.runs USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_seats_player_id_ended_at ON public.seats USING btree (player_id, ended_at, game_id);
CREATE INDEX ix_sms_entries_game_id ON public.sms_entries USING btree (game_id);
CREATE INDEX ix_sms_outbox_due_at ON public.sms_outbox USING btree (due_at);
CREATE INDEX ix_sms_outbox_player_id ON public.sms_outbox USING btree (player_id);
CREATE INDEX ix_sprints_best ON public.sprints USING btree (player_id, misses, total_ms);
CREATE INDEX ix_standings_player_id ON public.standings USING btree (player_id, span, first_day, chat_id);
CREATE INDEX ix_standings_points ON public.standings USING btree (chat_id, span, first_day, points);
CREATE INDEX ix_tournaments_chat_id ON public.tournaments USING btree (chat_id, id);
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT fk_aliases_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.careers
    ADD CONSTRAINT fk_careers_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT fk_claims_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT fk_claims_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT fk_departures_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT fk_departures_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT fk_duels_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT fk_duels_owner_id FOREIGN KEY (owner_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT fk_duels_rival_id FOREIGN KEY (rival_id) REFERENCES public.players(id);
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
ALTER TABLE ONLY public.menu_orders
    ADD CONSTRAINT fk_menu_orders_chat_id_chats FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.mutes
    ADD CONSTRAINT fk_mutes_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.next_times
    ADD CONSTRAINT fk_next_times_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.next_times
    ADD CONSTRAINT fk_next_times_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.night_answers
    ADD CONSTRAINT fk_night_answers_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.night_answers
    ADD CONSTRAINT fk_night_answers_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.night_drafts
    ADD CONSTRAINT fk_night_drafts_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT fk_nights_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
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
ALTER TABLE ONLY public.sprints
    ADD CONSTRAINT fk_sprints_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.sprints
    ADD CONSTRAINT fk_sprints_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.throttles
    ADD CONSTRAINT fk_throttles_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT fk_tournaments_chat_id FOREIGN KEY (chat_id) REFERENCES public.chats(id);
