BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE aliases (
	player_id INTEGER NOT NULL, 
	former_id INTEGER NOT NULL, 
	CONSTRAINT pk_aliases PRIMARY KEY (player_id, former_id), 
	CONSTRAINT fk_aliases_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE careers (
	chat_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	figures JSON NOT NULL, 
	CONSTRAINT pk_careers PRIMARY KEY (chat_id, player_id), 
	CONSTRAINT fk_careers_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "careers" VALUES(1,1,'{"games": 2, "ranked": 2, "wins": 1, "cards": 5, "streak": 0, "longest_streak": 1, "run": 5, "longest_run": 5, "fastest_ms": 1251, "right": {"AH": 2, "AS": 2, "AC": 1}, "wrong": {}, "times": {"1300": 2, "1800": 1, "2300": 1, "2000": 1}, "rivals": {"2": [1, 0, 1], "3": [1, 0, 1]}}');
INSERT INTO "careers" VALUES(1,2,'{"games": 3, "ranked": 2, "wins": 1, "cards": 6, "streak": 0, "longest_streak": 1, "run": 6, "longest_run": 6, "fastest_ms": 1251, "right": {"AC": 1, "AS": 1, "AH": 2, "JOKER": 2}, "wrong": {}, "times": {"1500": 3, "1300": 1, "2300": 2}, "rivals": {"1": [1, 0, 1], "3": [1, 1, 1]}}');
INSERT INTO "careers" VALUES(1,3,'{"games": 3, "ranked": 2, "wins": 1, "cards": 4, "streak": 1, "longest_streak": 1, "run": 4, "longest_run": 4, "fastest_ms": 0, "right": {"AH": 1, "JOKER": 2, "AD": 1}, "wrong": {}, "times": {"2000": 1, "1800": 2, "0": 1}, "rivals": {"1": [1, 0, 1], "2": [1, 1, 1]}}');
CREATE TABLE chats (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	is_group BOOLEAN NOT NULL, 
	telegram_id INTEGER, 
	former_telegram_id INTEGER, 
	title TEXT, 
	defaults TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	language TEXT, 
	app_language TEXT, 
	reminder_hour INTEGER, 
	remind_at DOUBLE, 
	latest_board INTEGER, 
	next_write_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	write_token INTEGER, 
	boards_in_a_row INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	CONSTRAINT uq_chats_former_telegram_id UNIQUE (former_telegram_id), 
	CONSTRAINT uq_chats_telegram_id UNIQUE (telegram_id)
);
INSERT INTO "chats" VALUES(1,1,-4000000003,NULL,'ended','8 nojokers replace full freeze race auto both','UTC',NULL,NULL,NULL,NULL,NULL,1.78246801755718660355e+09,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(2,1,-4000000004,NULL,'lobby','8 nojokers replace full freeze race auto both','UTC',NULL,NULL,NULL,NULL,NULL,1.78246801755803155895e+09,NULL,NULL,1,0);
INSERT INTO "chats" VALUES(3,1,-4000000005,NULL,'round','8 nojokers replace full freeze race auto both','UTC',NULL,NULL,NULL,NULL,NULL,1.78246801756033277511e+09,NULL,NULL,3,0);
INSERT INTO "chats" VALUES(4,1,-4000000006,NULL,'paused','8 nojokers replace full freeze race auto both','UTC',NULL,NULL,NULL,NULL,NULL,1.78246801756408119197e+09,NULL,NULL,3,0);
INSERT INTO "chats" VALUES(5,1,-4000000007,NULL,'challenge','8 nojokers replace full freeze race auto both','UTC',NULL,NULL,NULL,NULL,NULL,1.78246801757264614106e+09,NULL,NULL,3,0);
INSERT INTO "chats" VALUES(6,0,5000000002,NULL,NULL,'8 nojokers replace full freeze race auto both','UTC',NULL,'en',NULL,NULL,2,1.78246801757044744489e+09,NULL,NULL,3,0);
INSERT INTO "chats" VALUES(7,0,5000000001,NULL,NULL,'8 nojokers replace full freeze race auto both','UTC',NULL,'en',18,1782496800.0,NULL,1.78246801758168339725e+09,NULL,NULL,0,0);
INSERT INTO "chats" VALUES(8,0,5000000003,NULL,NULL,'8 nojokers replace full freeze race auto both','UTC',NULL,'en',NULL,NULL,2,1.78246801758081674579e+09,NULL,NULL,3,0);
INSERT INTO "chats" VALUES(9,1,-4000000009,NULL,'parked','8 nojokers replace full freeze race auto both','UTC',NULL,NULL,NULL,NULL,NULL,1.78246801758349204067e+09,NULL,NULL,3,0);
INSERT INTO "chats" VALUES(10,1,-4000000008,NULL,'unsent','8 nojokers replace full freeze race auto both','UTC',NULL,NULL,NULL,NULL,NULL,1.78246804758442068099e+09,1.78246804758442068099e+09,NULL,0,0);
CREATE TABLE claims (
	game_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	card TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	verdict VARCHAR(16) NOT NULL, 
	points INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	response_ms INTEGER, 
	CONSTRAINT pk_claims PRIMARY KEY (game_id, player_id, round, card), 
	CONSTRAINT fk_claims_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_claims_player_id FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "claims" VALUES(1,1,1,'6D',2,'right',1,1.78177680128647828103e+09,1251);
INSERT INTO "claims" VALUES(1,1,1,'6H',1,'right',1,1.78177680128647661209e+09,1251);
INSERT INTO "claims" VALUES(1,1,3,'9S',1,'right',1,1.7817768045392415523e+09,1751);
INSERT INTO "claims" VALUES(1,1,5,'7S',1,'right',1,1.7817768087907502651e+09,2251);
INSERT INTO "claims" VALUES(1,2,2,'5C',1,'right',1,1.7817768027882680893e+09,1501);
INSERT INTO "claims" VALUES(1,3,4,'4D',1,'right',1,1.7817768065399773121e+09,2001);
INSERT INTO "claims" VALUES(2,1,4,'3D',1,'right',1,1.7824680152980520725e+09,2001);
INSERT INTO "claims" VALUES(2,2,1,'JD',1,'right',1,1.7824680100451979637e+09,1251);
INSERT INTO "claims" VALUES(2,2,2,'4C',1,'right',1,1.78246801154615688326e+09,1501);
INSERT INTO "claims" VALUES(2,2,2,'4S',2,'right',1,1.78246801154615831372e+09,1501);
INSERT INTO "claims" VALUES(2,2,5,'4D',2,'right',1,1.78246801754909300801e+09,2251);
INSERT INTO "claims" VALUES(2,2,5,'9H',1,'right',1,1.78246801754909181591e+09,2251);
INSERT INTO "claims" VALUES(2,3,3,'3C',1,'right',1,1.78246801329707407952e+09,1751);
INSERT INTO "claims" VALUES(2,3,3,'KD',2,'right',1,1.78246801329707527158e+09,1751);
INSERT INTO "claims" VALUES(3,3,1,'6C',1,'right',1,1.78246801755145168307e+09,0);
INSERT INTO "claims" VALUES(5,2,1,'2S',1,'right',1,1.78246801755991983416e+09,0);
INSERT INTO "claims" VALUES(5,3,2,'QS',1,'wrong',0,1.78246801756037950509e+09,0);
INSERT INTO "claims" VALUES(6,3,1,'KH',1,'right',1,1.78246801756197261815e+09,0);
INSERT INTO "claims" VALUES(7,2,1,'JC',1,'right',1,1.78246801756930470465e+09,0);
INSERT INTO "claims" VALUES(7,4,1,'JC',1,'right',1,1.78246801757234835626e+09,NULL);
INSERT INTO "claims" VALUES(8,3,1,'3C',1,'right',1,1.78246801757625746723e+09,0);
INSERT INTO "claims" VALUES(8,3,2,'5D',1,'right',1,1.78246801757674551013e+09,0);
INSERT INTO "claims" VALUES(8,3,3,'2H',1,'right',1,1.78246801757726716997e+09,0);
INSERT INTO "claims" VALUES(8,3,4,'2C',1,'right',1,1.78246801757779526707e+09,0);
INSERT INTO "claims" VALUES(8,3,5,'10S',1,'right',1,1.7824680175786006451e+09,0);
INSERT INTO "claims" VALUES(8,3,6,'5C',1,'right',1,1.78246801757911062236e+09,0);
INSERT INTO "claims" VALUES(8,3,6,'5H',2,'right',1,1.78246801757911181455e+09,0);
INSERT INTO "claims" VALUES(8,3,7,'6C',1,'right',1,1.78246801757964086531e+09,0);
INSERT INTO "claims" VALUES(8,3,8,'6C',1,'right',1,1.78246801758031916613e+09,0);
INSERT INTO "claims" VALUES(9,2,1,'7D',2,'right',1,1.78246801758315134055e+09,0);
INSERT INTO "claims" VALUES(9,2,1,'7S',1,'right',1,1.78246801758315014836e+09,0);
CREATE TABLE exclusions (
	chat_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_exclusions PRIMARY KEY (chat_id, player_id), 
	CONSTRAINT fk_exclusions_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id), 
	CONSTRAINT fk_exclusions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind VARCHAR(16) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	chat_id INTEGER, 
	host_id INTEGER, 
	options TEXT NOT NULL, 
	rules_version INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	computer_id INTEGER, 
	day DATE, 
	join_code TEXT, 
	closes_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	started_at DOUBLE, 
	ended_at DOUBLE, 
	rounds_played INTEGER, 
	unranked VARCHAR(16), 
	voided BOOLEAN NOT NULL, seat_count INTEGER, 
	CONSTRAINT fk_games_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id), 
	CONSTRAINT fk_games_computer_id FOREIGN KEY(computer_id) REFERENCES players (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES players (id), 
	CONSTRAINT uq_games_day UNIQUE (day), 
	CONSTRAINT uq_games_join_code UNIQUE (join_code)
);
INSERT INTO "games" VALUES(1,'live','finished',1,1,'6 nojokers replace rounds=5 freeze race auto both',1,'70553d4a7967eff3cdf77426d8c71ff2',NULL,NULL,NULL,NULL,1.7817768000269503594e+09,1.78177680003469300273e+09,1.7817768087907502651e+09,5,NULL,0,3);
INSERT INTO "games" VALUES(2,'live','finished',1,1,'6 jokers replace rounds=5 minus race auto both',1,'09a6c9fd9e4eeb106b0c34726f2b01e7',NULL,NULL,NULL,NULL,1.78246800879342794411e+09,1.78246800879431962962e+09,1.78246801754909300801e+09,5,NULL,0,3);
INSERT INTO "games" VALUES(3,'live','stopped',1,2,'8 nojokers replace full freeze race auto both',1,'c64727454f5c253fee97e0752266d3ec',NULL,NULL,NULL,NULL,1782468017.55026,1.7824680175510280132e+09,1.78246801755181097986e+09,1,'few people',0,2);
INSERT INTO "games" VALUES(4,'live','lobby',2,2,'8 nojokers replace rounds=1 freeze race auto both',1,'6f677a33de95ce87473bf112db2e20a5',NULL,NULL,NULL,NULL,1.78246801755736422536e+09,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(5,'live','running',3,2,'8 nojokers replace rounds=3 freeze race auto both',1,'eff7c303a741f28a5637e192d852b3c0',NULL,NULL,NULL,NULL,1.78246801755820751195e+09,1.78246801755928611756e+09,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(6,'live','running',4,2,'8 nojokers replace rounds=2 freeze race auto both',1,'440c89063fe835c8967d62c9276e35f1',NULL,NULL,NULL,NULL,1782468017.56059,1.78246801756110477446e+09,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(7,'challenge','running',5,1,'8 nojokers replace rounds=2 freeze race auto both',1,'de90129d1e1bc1a565eb391ef0b46f21',NULL,NULL,'R66AREP6',1.78247521756410169605e+09,1.78246801756410169596e+09,1.78246801756410169596e+09,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(8,'daily','running',NULL,NULL,'8 nojokers replace rounds=10 freeze race auto both',1,'c32a797159888f0893597461575c3458',NULL,'2026-06-26',NULL,1782518400.0,1.78246801757448649402e+09,1.78246801757448649402e+09,NULL,NULL,NULL,0,NULL);
INSERT INTO "games" VALUES(9,'live','running',9,2,'8 nojokers replace full freeze race auto both',1,'b92ea84e86e5527936dcb00aef58d1c0',NULL,NULL,NULL,NULL,1.78246801758176064492e+09,1.78246801758289194102e+09,NULL,NULL,NULL,0,NULL);
CREATE TABLE link_codes (
	player_id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_link_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_link_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_link_codes_code UNIQUE (code)
);
CREATE TABLE members (
	chat_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (chat_id, player_id), 
	CONSTRAINT fk_members_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id), 
	CONSTRAINT fk_members_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "members" VALUES(1,1);
INSERT INTO "members" VALUES(1,2);
INSERT INTO "members" VALUES(1,3);
INSERT INTO "members" VALUES(2,2);
INSERT INTO "members" VALUES(3,2);
INSERT INTO "members" VALUES(3,3);
INSERT INTO "members" VALUES(4,2);
INSERT INTO "members" VALUES(4,3);
INSERT INTO "members" VALUES(5,2);
INSERT INTO "members" VALUES(5,4);
INSERT INTO "members" VALUES(9,2);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	topic INTEGER NOT NULL, 
	action VARCHAR(16) NOT NULL, 
	message_id INTEGER, 
	content JSON NOT NULL, 
	urgent BOOLEAN NOT NULL, 
	attempts INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT fk_outbox_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id)
);
INSERT INTO "outbox" VALUES(8,10,0,'send',1,'{"text": "No game is running here. /newgame starts one.", "keyboard": []}',0,0,1.78246801758403968811e+09);
CREATE TABLE parked_updates (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	payload TEXT NOT NULL, 
	CONSTRAINT fk_parked_updates_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id)
);
INSERT INTO "parked_updates" VALUES(2,9,'{"message": {"channel_chat_created": false, "delete_chat_photo": false, "entities": [{"length": 5, "offset": 0, "type": "bot_command"}], "group_chat_created": false, "supergroup_chat_created": false, "text": "/stop", "chat": {"id": -4000000009, "title": "parked", "type": "group"}, "date": 1798272771, "message_id": 3, "from": {"first_name": "Stine", "id": 5000000001, "is_bot": false, "language_code": "en"}}, "update_id": 781247199}');
CREATE TABLE periods (
	chat_id INTEGER NOT NULL, 
	span VARCHAR(16) NOT NULL, 
	first_day DATE NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	CONSTRAINT pk_periods PRIMARY KEY (chat_id, span, first_day), 
	CONSTRAINT fk_periods_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id)
);
INSERT INTO "periods" VALUES(1,'week','2026-06-15',1781481600.0,1782086400.0);
INSERT INTO "periods" VALUES(1,'month','2026-06-01',1780272000.0,1782864000.0);
INSERT INTO "periods" VALUES(1,'week','2026-06-22',1782086400.0,1782691200.0);
CREATE TABLE phones (
	player_id INTEGER NOT NULL, 
	number TEXT NOT NULL, 
	game_id INTEGER, 
	CONSTRAINT pk_phones PRIMARY KEY (player_id), 
	CONSTRAINT fk_phones_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_phones_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_phones_number UNIQUE (number)
);
INSERT INTO "phones" VALUES(1,'+12025550172',NULL);
INSERT INTO "phones" VALUES(4,'+12025550171',7);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT, 
	telegram_id INTEGER, 
	computer VARCHAR(16), 
	CONSTRAINT uq_players_computer UNIQUE (computer), 
	CONSTRAINT uq_players_telegram_id UNIQUE (telegram_id)
);
INSERT INTO "players" VALUES(1,'Stine',5000000001,NULL);
INSERT INTO "players" VALUES(2,'John',5000000002,NULL);
INSERT INTO "players" VALUES(3,'Mia',5000000003,NULL);
INSERT INTO "players" VALUES(4,'Ada',NULL,NULL);
CREATE TABLE ratings (
	chat_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	most_cards INTEGER NOT NULL, 
	fastest_ms INTEGER, 
	streak INTEGER NOT NULL, 
	longest_streak INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (chat_id, player_id), 
	CONSTRAINT fk_ratings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id), 
	CONSTRAINT fk_ratings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES(1,1,2.37576629151998943703e+01,7.92162915121384703098e+00,2,4,1251,0,1);
INSERT INTO "ratings" VALUES(1,2,2.64371593741356711868e+01,7.94496589862470603549e+00,2,5,1251,1,1);
INSERT INTO "ratings" VALUES(1,3,2.46591794877330769972e+01,7.81047361901997749811e+00,2,2,1751,0,0);
CREATE TABLE receipts (
	"key" TEXT NOT NULL, 
	answer TEXT, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
INSERT INTO "receipts" VALUES('781247135:a8255dab','["", false, null, null, null]',1.78194960002695035935e+09);
INSERT INTO "receipts" VALUES('781247136:5ffa9674','["You are in.", false, null, null, null]',1.78177770003288292888e+09);
INSERT INTO "receipts" VALUES('781247137:3f3d1f91','["You are in.", false, null, null, null]',1.78177770003393292426e+09);
INSERT INTO "receipts" VALUES('781247138:483a2f07','["Dealing. Get ready!", false, null, null, null]',1.78177770003469300268e+09);
INSERT INTO "receipts" VALUES('781247139:d1337ebd','["✅ 6♥️ is yours! +1", false, null, null, null]',1.78177770128647661208e+09);
INSERT INTO "receipts" VALUES('781247140:a6344e2b','["✅ 6♦️ is yours! +1", false, null, null, null]',1.78177770128647828097e+09);
INSERT INTO "receipts" VALUES('781247141:3850db88','["✅ 5♣️ is yours! +1", false, null, null, null]',1.78177770278826808928e+09);
INSERT INTO "receipts" VALUES('781247142:4f57eb1e','["✅ 9♠️ is yours! +1", false, null, null, null]',1.78177770453924155238e+09);
INSERT INTO "receipts" VALUES('781247143:d65ebaa4','["✅ 4♦️ is yours! +1", false, null, null, null]',1.78177770653997731209e+09);
INSERT INTO "receipts" VALUES('781247144:a1598a32','["✅ 7♠️ is yours! +1", false, null, null, null]',1.78177770879075026509e+09);
INSERT INTO "receipts" VALUES('781247145:462b3c87','["", false, null, null, null]',1.78264080879342794424e+09);
INSERT INTO "receipts" VALUES('781247146:31e697a3','["You are in.", false, null, null, null]',1.78246890879391503333e+09);
INSERT INTO "receipts" VALUES('781247147:46e1a735','["You are in.", false, null, null, null]',1.7824689087941715717e+09);
INSERT INTO "receipts" VALUES('781247148:ef3dceef','["Dealing. Get ready!", false, null, null, null]',1.7824689087943196297e+09);
INSERT INTO "receipts" VALUES('781247149:983afe79','["✅ J♦️ is yours! +1", false, null, null, null]',1.78246891004519796364e+09);
INSERT INTO "receipts" VALUES('781247150:133afc3','["✅ 4♣️ is yours! +1", false, null, null, null]',1.78246891154615688321e+09);
INSERT INTO "receipts" VALUES('781247151:76349f55','["✅ 4♠️ is yours! +1", false, null, null, null]',1.7824689115461583137e+09);
INSERT INTO "receipts" VALUES('781247152:e8500af6','["✅ 3♣️ is yours! +1", false, null, null, null]',1.78246891329707407951e+09);
INSERT INTO "receipts" VALUES('781247153:9f573a60','["✅ K♦️ is yours! +1", false, null, null, null]',1.78246891329707527157e+09);
INSERT INTO "receipts" VALUES('781247154:65e6bda','["✅ 3♦️ is yours! +1", false, null, null, null]',1.78246891529805207249e+09);
INSERT INTO "receipts" VALUES('781247155:71595b4c','["✅ 9♥️ is yours! +1", false, null, null, null]',1.78246891754909181598e+09);
INSERT INTO "receipts" VALUES('781247156:e1e646dd','["✅ 4♦️ is yours! +1", false, null, null, null]',1.78246891754909300804e+09);
INSERT INTO "receipts" VALUES('781247157:af4899b2','["", false, null, null, null]',1782640817.55026);
INSERT INTO "receipts" VALUES('781247158:96e1764b','["Dealing. Get ready!", false, null, null, null]',1.78246891755102801328e+09);
INSERT INTO "receipts" VALUES('781247159:f626ffae','["✅ 6♣️ is yours! +1", false, null, null, null]',1.78246891755145168306e+09);
INSERT INTO "receipts" VALUES('781247160:4146f89e','["", false, null, null, null]',1.78264081755181097986e+09);
INSERT INTO "receipts" VALUES('781247161:d1f9e50f','["", false, null, null, null]',1.78264081755262088777e+09);
INSERT INTO "receipts" VALUES('781247162:b577801c','["", false, null, null, null]',1.78264081755389571185e+09);
INSERT INTO "receipts" VALUES('781247163:5b79e130','["", false, null, null, null]',1.78264081755514693259e+09);
INSERT INTO "receipts" VALUES('781247164:b21a4405','["", false, null, null, null]',1.78264081755654692652e+09);
INSERT INTO "receipts" VALUES('781247165:ad6a4b2e','["", false, null, null, null]',1.78264081755736422544e+09);
INSERT INTO "receipts" VALUES('781247166:aca82119','["", false, null, null, null]',1.7826408175582075119e+09);
INSERT INTO "receipts" VALUES('781247167:8121cf38','["You are in.", false, null, null, null]',1.78246891755894398693e+09);
INSERT INTO "receipts" VALUES('781247168:18289e82','["Dealing. Get ready!", false, null, null, null]',1.78246891755928611755e+09);
INSERT INTO "receipts" VALUES('781247169:6f2fae14','["✅ 2♠️ is yours! +1", false, null, null, null]',1.78246891755991983415e+09);
INSERT INTO "receipts" VALUES('781247170:f14b3bb7','["❌ Q♠️ (12) is even, and the goal is lowest odd. Frozen for 3 s.", false, null, null, null]',1.78246891756037950521e+09);
INSERT INTO "receipts" VALUES('781247171:aeee9f40','["", false, null, null, null]',1782640817.56059);
INSERT INTO "receipts" VALUES('781247172:864c0b21','["Dealing. Get ready!", false, null, null, null]',1.78246891756110477445e+09);
INSERT INTO "receipts" VALUES('781247173:1f455a9b','["✅ K♥️ is yours! +1", false, null, null, null]',1.78246891756197261809e+09);
INSERT INTO "receipts" VALUES('781247174:40e0fe6c','["", false, null, null, null]',1.7826408175630626678e+09);
INSERT INTO "receipts" VALUES('781247175:af2cf577','["", false, null, null, null]',1.78264081756410169604e+09);
INSERT INTO "receipts" VALUES('781247176:68426a0d','["", false, "https://t.me/early_detection_bot?start=c-7-8ec0cd0f0f053b8a", null, null]',1.78246891756554150581e+09);
INSERT INTO "receipts" VALUES('781247177:b2b1d095','["", false, null, null, null]',1.7826408175660619736e+09);
INSERT INTO "receipts" VALUES('781247178:f8fd779c','["Dealing. Get ready!", false, null, null, null]',1.78246891756774067882e+09);
INSERT INTO "receipts" VALUES('781247179:8ffa470a','["✅ J♣️ is yours! +1", false, null, null, null]',1.78246891756930470464e+09);
INSERT INTO "receipts" VALUES('781247180:b0f76ecc','["", false, null, null, null]',1.78264081757311129566e+09);
INSERT INTO "receipts" VALUES('781247181:b373baa2','["", false, null, null, null]',1.7826408175744864941e+09);
INSERT INTO "receipts" VALUES('781247182:dd0bac6d','["Dealing. Get ready!", false, null, null, null]',1.78246891757552027709e+09);
INSERT INTO "receipts" VALUES('781247183:aa0c9cfb','["✅ 3♣️ is yours! +1", false, null, null, null]',1.78246891757625746722e+09);
INSERT INTO "receipts" VALUES('781247184:3305cd41','["✅ 5♦️ is yours! +1", false, null, null, null]',1.78246891757674551012e+09);
INSERT INTO "receipts" VALUES('781247185:4402fdd7','["✅ 2♥️ is yours! +1", false, null, null, null]',1.78246891757726716996e+09);
INSERT INTO "receipts" VALUES('781247186:da666874','["✅ 2♣️ is yours! +1", false, null, null, null]',1.78246891757779526706e+09);
INSERT INTO "receipts" VALUES('781247187:ad6158e2','["✅ 10♠️ is yours! +1", false, null, null, null]',1.78246891757860064509e+09);
INSERT INTO "receipts" VALUES('781247188:34680958','["✅ 5♣️ is yours! +1 There is another.", false, null, null, null]',1.78246891757911062243e+09);
INSERT INTO "receipts" VALUES('781247189:436f39ce','["✅ 5♥️ is yours! +1", false, null, null, null]',1.78246891757911181449e+09);
INSERT INTO "receipts" VALUES('781247190:d3d0245f','["✅ 6♣️ is yours! +1", false, null, null, null]',1.78246891757964086525e+09);
INSERT INTO "receipts" VALUES('781247191:a4d714c9','["✅ 6♣️ is yours! +1", false, null, null, null]',1.78246891758031916624e+09);
INSERT INTO "receipts" VALUES('781247192:5ef90fe0','["", false, null, null, null]',1.78264081758065342899e+09);
INSERT INTO "receipts" VALUES('781247193:b79aaad5','["", false, null, null, null]',1782640817.58112);
INSERT INTO "receipts" VALUES('781247194:a5b2d87d','["", false, null, null, null]',1.78264081758176064487e+09);
INSERT INTO "receipts" VALUES('781247195:c4109d2c','["Dealing. Get ready!", false, null, null, null]',1.78246891758289194114e+09);
INSERT INTO "receipts" VALUES('781247196:b317adba','["✅ 7♠️ is yours! +1", false, null, null, null]',1.78246891758315014839e+09);
INSERT INTO "receipts" VALUES('781247197:2a1efc00','["✅ 7♦️ is yours! +1", false, null, null, null]',1.7824689175831513405e+09);
INSERT INTO "receipts" VALUES('781247198:a470b24a','["", false, null, null, null]',1.78264081758403968806e+09);
INSERT INTO "receipts" VALUES('781247199:4bbcb951',NULL,1.78264081758454322819e+09);
INSERT INTO "receipts" VALUES('sms-entered:7:0f448c71f28b9c9e72e7af0c36c360654a4ca2ebcf17b422f25c07d776d1f94b',NULL,1.78247521756410169605e+09);
INSERT INTO "receipts" VALUES('sms:SM748cf87e704ac44b970ce3b530323330','en Linked. This phone now plays as 1:24.',1.7831592175739402771e+09);
INSERT INTO "receipts" VALUES('sms:SMa10a5b4a3f3800e21fa46f2a9a141ab7','en R1/2 AS highest odd: 10C 4D JC QS 3C 9H 8H 7H',1.78315921757141804693e+09);
INSERT INTO "receipts" VALUES('sms:SMea6bf3b16eebea6c1b0574f044288067','en Right, +1. R2/2 AC lowest odd: 3D 9S 7C KH 5C JH 4H QC',1.78315921757234835624e+09);
INSERT INTO "receipts" VALUES('sms:SMeea290938e0ff850de39b46e94439df3','en Early Detection: you are in, 4:24.
Text DEAL to play 2 rounds.
RULES explains the game. STOP ends all texts.
Send all right cards in one text.',1.7831592175702352524e+09);
CREATE TABLE revisions (
	chat_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	due_at DOUBLE, 
	CONSTRAINT pk_revisions PRIMARY KEY (chat_id), 
	CONSTRAINT fk_revisions_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id)
);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	flip VARCHAR(16) NOT NULL, 
	cards TEXT NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_rounds_game_id FOREIGN KEY(game_id) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "rounds" VALUES(1,1,'AH','QD 6H 10H 9S 6D 5C');
INSERT INTO "rounds" VALUES(1,2,'AC','QD 10C 10H 9S QS 5C');
INSERT INTO "rounds" VALUES(1,3,'AS','QD 10C 10H 9S QS 3H');
INSERT INTO "rounds" VALUES(1,4,'AH','QD 10C 10H 4D QS 3H');
INSERT INTO "rounds" VALUES(1,5,'AS','QD 10C 10H 7S QS 3H');
INSERT INTO "rounds" VALUES(2,1,'AS','JD 6C 4C 5S 3C 4S');
INSERT INTO "rounds" VALUES(2,2,'AH','9H 6C 4C 5S 3C 4S');
INSERT INTO "rounds" VALUES(2,3,'JOKER','9H 6C 6D 5S 3C KD');
INSERT INTO "rounds" VALUES(2,4,'AC','9H 6C 6D 5S 4D 3D');
INSERT INTO "rounds" VALUES(2,5,'JOKER','9H 6C 6D 5S 4D 7S');
INSERT INTO "rounds" VALUES(3,1,'AD','6C JS 9C JD 3H 9D KH 7S');
INSERT INTO "rounds" VALUES(5,1,'AH','2S 9S 9C 6D 4H JC 5H 10C');
INSERT INTO "rounds" VALUES(5,2,'AC','QS 9S 9C 6D 4H JC 5H 10C');
INSERT INTO "rounds" VALUES(6,1,'AS','7H KH 2S JS 7C QS 10S 9S');
INSERT INTO "rounds" VALUES(6,2,'AD','7H JH 2S JS 7C QS 10S 9S');
INSERT INTO "rounds" VALUES(7,1,'AS','10C 4D JC QS 3C 9H 8H 7H');
INSERT INTO "rounds" VALUES(7,2,'AC','3D 9S 7C KH 5C JH 4H QC');
INSERT INTO "rounds" VALUES(8,1,'AC','JD 2D 2C KC QH QD JC 3C');
INSERT INTO "rounds" VALUES(8,2,'AS','4C 4H 3D QC 8H 6C 5D QH');
INSERT INTO "rounds" VALUES(8,3,'AH','9D 8C 7H 5C QH 6C 2H 8D');
INSERT INTO "rounds" VALUES(8,4,'AH','4D 8S 6C 3H 7D QS 2C 3S');
INSERT INTO "rounds" VALUES(8,5,'AD','5C 10S 5S 4D 2H 8D 7D KC');
INSERT INTO "rounds" VALUES(8,6,'AC','4S 8H 6S 5C 9C KS 2H 5H');
INSERT INTO "rounds" VALUES(8,7,'AH','10S JS 7S KC 7H 8C QH 6C');
INSERT INTO "rounds" VALUES(8,8,'AH','5S 5D 9H 3D 6C 9C JD 3H');
INSERT INTO "rounds" VALUES(8,9,'AH','2C 4C 2D KH 9D 10S 6S 10H');
INSERT INTO "rounds" VALUES(8,10,'AS','JC 9H 7H QC 2D 7S KS KD');
INSERT INTO "rounds" VALUES(9,1,'AC','7S KH 9S 6H 6C JD 7D 8C');
INSERT INTO "rounds" VALUES(9,2,'AD','4S KH 9S 6H 6C JD JH 8C');
CREATE TABLE runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game_id INTEGER NOT NULL, 
	player_id INTEGER, 
	phase VARCHAR(16) NOT NULL, 
	play TEXT, 
	active_at DOUBLE, 
	deadline DOUBLE, 
	chat_id INTEGER, 
	topic INTEGER NOT NULL, 
	message_id INTEGER, 
	version INTEGER NOT NULL, 
	drawn_version INTEGER NOT NULL, 
	stale_since DOUBLE, 
	repost BOOLEAN NOT NULL, 
	messages_below INTEGER NOT NULL, 
	shows_options BOOLEAN NOT NULL, 
	CONSTRAINT fk_runs_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id), 
	CONSTRAINT fk_runs_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_runs_game_id_player_id UNIQUE (game_id, player_id)
);
INSERT INTO "runs" VALUES(1,1,NULL,'over','{"stage":"over","round":{"number":5,"flip":"AS","table":"QD 10C 10H 7S QS 3H","claims":[[1,"7S","right"]],"shown_at":1781776806.5401974,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":4,"flip":"AH","table":"QD 10C 10H 4D QS 3H","claims":[[3,"4D","right"]],"shown_at":1781776804.5393794,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"7H QC JS 6C KS 3D 4C 3C 10D 8H 8S 10S 2D 5D 9C 9D 5H 8C 2C JC 9H 7C 5S 3S 7D 4S 2S 6S JH QH JD KC 2H 8D KH 4H KD","tallies":[[1,4,4,5,false],[2,1,1,2,false],[3,1,1,4,false]],"closes_at":null,"offered_at":null}',NULL,NULL,1,0,2,9,9,NULL,0,0,0);
INSERT INTO "runs" VALUES(2,2,NULL,'over','{"stage":"over","round":{"number":5,"flip":"JOKER","table":"9H 6C 6D 5S 4D 7S","claims":[[2,"9H","right"],[2,"4D","right"]],"shown_at":1782468015.2985263,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":4,"flip":"AC","table":"9H 6C 6D 5S 4D 3D","claims":[[1,"3D","right"]],"shown_at":1782468013.2974823,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"JS 7D 7C 2C KS 3H 8H 8C QS 8S 9S 5D QC 9D 6H 5H 10S KC 8D 10D 10H 10C 2S 7H 2H 2D JC 4H JH KH QH QD 9C 6S 5C 3S","tallies":[[1,1,1,4,false],[2,5,5,5,false],[3,2,2,3,false]],"closes_at":null,"offered_at":null}',NULL,NULL,1,0,4,9,9,NULL,0,0,0);
INSERT INTO "runs" VALUES(3,3,NULL,'over','{"stage":"claiming","round":{"number":2,"flip":"AS","table":"9S JS 9C JD 3H 9D KH 7S","claims":[],"shown_at":null,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AD","table":"6C JS 9C JD 3H 9D KH 7S","claims":[[3,"6C","right"]],"shown_at":1782468017.5514193,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"10D KD 4D 5C 2C 3C 4C 6D 8S 8D JH 8H 3S 4H QD QH KS 6S 9H 8C 2H KC 10H JC 7C QC 5D 5H 5S 4S 7H QS 7D 3D 2S 10S 6H 10C 2D","tallies":[[2,0,0,0,false],[3,1,1,1,false]],"closes_at":null,"offered_at":null}',NULL,NULL,1,0,6,5,5,NULL,0,1,0);
INSERT INTO "runs" VALUES(4,4,NULL,'waiting',NULL,1.78246801755736422536e+09,1.78246891755736422543e+09,2,0,2,1,1,NULL,0,0,0);
INSERT INTO "runs" VALUES(5,5,NULL,'playing','{"stage":"claiming","round":{"number":2,"flip":"AC","table":"QS 9S 9C 6D 4H JC 5H 10C","claims":[[3,"QS","wrong"]],"shown_at":1782468017.5603228,"timed":true,"frozen_until":[[3,1782468020.5603795]],"computer_woke_at":null},"previous":{"number":1,"flip":"AH","table":"2S 9S 9C 6D 4H JC 5H 10C","claims":[[2,"2S","right"]],"shown_at":1782468017.5598724,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"9H 2H 3H KC 7H 8H 7C 10H JH 6H 8D 4C QC JD 4S QD JS 5C 8C KD 3C 9D 8S 2C 7D 5D 3S QH KS 6C 2D 3D 6S 5S KH 4D 10S 10D 7S","tallies":[[2,1,1,1,false],[3,0,0,2,false]],"closes_at":null,"offered_at":null}',1.78246801756037950509e+09,1.78255441756037950515e+09,3,0,2,4,4,NULL,0,0,0);
INSERT INTO "runs" VALUES(6,6,NULL,'paused','{"stage":"claiming","round":{"number":2,"flip":"AD","table":"7H JH 2S JS 7C QS 10S 9S","claims":[],"shown_at":null,"timed":false,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AS","table":"7H KH 2S JS 7C QS 10S 9S","claims":[[3,"KH","right"]],"shown_at":1782468017.561807,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"5D 8C 9D 3S JD 10H 6C 3C KC 5S 7D 9H 4C 6D KD QD QC 6H 4S 5C 2D 6S 10D KS JC 7S 10C 3D 2C 8S 8D 3H 2H 4D 4H QH 9C 5H 8H","tallies":[[2,0,0,0,false],[3,1,1,1,false]],"closes_at":null,"offered_at":null}',1.78246801756306266781e+09,1.78255441756306266787e+09,4,0,2,4,4,NULL,0,1,0);
INSERT INTO "runs" VALUES(7,7,NULL,'playing',NULL,1.78246801756410169596e+09,1.78247521756410169605e+09,5,0,2,3,3,NULL,0,0,0);
INSERT INTO "runs" VALUES(8,7,2,'playing','{"stage":"claiming","round":{"number":2,"flip":"AC","table":"3D 9S 7C KH 5C JH 4H QC","claims":[],"shown_at":1782468017.570444,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AS","table":"10C 4D JC QS 3C 9H 8H 7H","claims":[[2,"JC","right"]],"shown_at":1782468017.5691974,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"","tallies":[[2,1,1,1,false]],"closes_at":null,"offered_at":null}',1.78246801756930470465e+09,NULL,6,0,2,3,3,NULL,0,0,0);
INSERT INTO "runs" VALUES(9,7,4,'playing','{"stage":"claiming","round":{"number":2,"flip":"AC","table":"3D 9S 7C KH 5C JH 4H QC","claims":[],"shown_at":1782468017.5723484,"timed":false,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AS","table":"10C 4D JC QS 3C 9H 8H 7H","claims":[[4,"JC","right"]],"shown_at":1782468017.571418,"timed":false,"frozen_until":[],"computer_woke_at":null},"deck":"","tallies":[[4,1,1,1,false]],"closes_at":null,"offered_at":null}',1.78246801757234835626e+09,NULL,NULL,0,NULL,0,0,NULL,0,0,0);
INSERT INTO "runs" VALUES(10,8,NULL,'playing',NULL,1.78246801757448649402e+09,1782518400.0,NULL,0,NULL,0,0,NULL,0,0,0);
INSERT INTO "runs" VALUES(11,8,3,'playing','{"stage":"claiming","round":{"number":9,"flip":"AH","table":"2C 4C 2D KH 9D 10S 6S 10H","claims":[],"shown_at":1782468017.5808134,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":8,"flip":"AH","table":"5S 5D 9H 3D 6C 9C JD 3H","claims":[[3,"6C","right"]],"shown_at":1782468017.5801349,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"","tallies":[[3,9,9,8,false]],"closes_at":null,"offered_at":null}',1.78246801758031916613e+09,NULL,8,0,2,10,10,NULL,0,0,0);
INSERT INTO "runs" VALUES(12,9,NULL,'playing','{"stage":"claiming","round":{"number":2,"flip":"AD","table":"4S KH 9S 6H 6C JD JH 8C","claims":[],"shown_at":1782468017.583482,"timed":true,"frozen_until":[],"computer_woke_at":null},"previous":{"number":1,"flip":"AC","table":"7S KH 9S 6H 6C JD 7D 8C","claims":[[2,"7S","right"],[2,"7D","right"]],"shown_at":1782468017.583111,"timed":true,"frozen_until":[],"computer_woke_at":null},"deck":"8D 7H 5D 5S QH 8S 2S 5H 3D QS 10D 10H 10S KC QD 6D 2D 4C QC 9D 9C 3C KD JC 3H 7C JS 5C KS 8H 2H 6S 2C 4H 4D 9H 3S 10C","tallies":[[2,2,2,1,false]],"closes_at":null,"offered_at":null}',1.78246801758315134055e+09,1.78255441758315134048e+09,9,0,2,3,3,NULL,0,1,0);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	cards INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	total_ms INTEGER, 
	place INTEGER, 
	ended_at DOUBLE, rating INTEGER, rating_change INTEGER, provisional BOOLEAN, records JSON, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, player_id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES(1,1,1.7817768000269503594e+09,4,4,NULL,1,1.7817768087907502651e+09,1057,57,1,'{"cards": 4, "response": 1251}');
INSERT INTO "seats" VALUES(1,2,1.78177680003288292881e+09,1,1,NULL,2,1.7817768087907502651e+09,971,-29,1,NULL);
INSERT INTO "seats" VALUES(1,3,1.78177680003393292427e+09,1,1,NULL,2,1.7817768087907502651e+09,971,-29,1,NULL);
INSERT INTO "seats" VALUES(2,1,1.78246800879342794411e+09,1,1,NULL,3,1.78246801754909300801e+09,975,-82,1,NULL);
INSERT INTO "seats" VALUES(2,2,1.78246800879391503334e+09,5,5,NULL,1,1.78246801754909300801e+09,1029,58,1,'{"cards": 5}');
INSERT INTO "seats" VALUES(2,3,1.78246800879417157175e+09,2,2,NULL,2,1.78246801754909300801e+09,993,22,1,NULL);
INSERT INTO "seats" VALUES(3,2,1782468017.55026,0,0,NULL,2,1.78246801755181097986e+09,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,3,1.78246801755145168307e+09,1,1,NULL,1,1.78246801755181097986e+09,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,2,1.78246801755736422536e+09,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,2,1.78246801755820751195e+09,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,3,1.78246801755894398685e+09,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,2,1782468017.56059,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,3,1.78246801756197261815e+09,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,1.78246801756774067874e+09,1,1,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(7,4,1.78246801757141804696e+09,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(8,3,1.78246801757552027697e+09,9,9,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,1.78246801758176064492e+09,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE sms_days (
	day DATE NOT NULL, 
	segments INTEGER NOT NULL, 
	CONSTRAINT pk_sms_days PRIMARY KEY (day)
);
INSERT INTO "sms_days" VALUES('2026-06-26',4);
CREATE TABLE sms_entries (
	player_id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	CONSTRAINT pk_sms_entries PRIMARY KEY (player_id, game_id), 
	CONSTRAINT fk_sms_entries_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_sms_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "sms_entries" VALUES(4,7);
CREATE TABLE sms_meters (
	digest TEXT NOT NULL, 
	day DATE NOT NULL, 
	segments INTEGER NOT NULL, 
	guesses INTEGER NOT NULL, 
	hints INTEGER NOT NULL, 
	rested_at DOUBLE NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	CONSTRAINT pk_sms_meters PRIMARY KEY (digest)
);
INSERT INTO "sms_meters" VALUES('0f448c71f28b9c9e72e7af0c36c360654a4ca2ebcf17b422f25c07d776d1f94b','2026-06-26',3,0,0,1.78246802357023525239e+09,0);
INSERT INTO "sms_meters" VALUES('793c04b6a5bbcbe1764c55dafdc487b9254fcef37af6650d9a1f99b21c1a9b8a','2026-06-26',1,0,0,1.78246801957394027712e+09,0);
CREATE TABLE sms_outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player_id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT fk_sms_outbox_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_sms_outbox_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE standings (
	chat_id INTEGER NOT NULL, 
	span VARCHAR(16) NOT NULL, 
	first_day DATE NOT NULL, 
	player_id INTEGER NOT NULL, 
	points DOUBLE NOT NULL, 
	wins INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	cards INTEGER NOT NULL, 
	rating_before INTEGER, 
	CONSTRAINT pk_standings PRIMARY KEY (chat_id, span, first_day, player_id), 
	CONSTRAINT fk_standings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id), 
	CONSTRAINT fk_standings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES(1,'all','1970-01-01',1,2.0,1,2,5,NULL);
INSERT INTO "standings" VALUES(1,'all','1970-01-01',2,2.5,1,2,6,NULL);
INSERT INTO "standings" VALUES(1,'all','1970-01-01',3,1.5,0,2,3,NULL);
INSERT INTO "standings" VALUES(1,'month','2026-06-01',1,2.0,1,2,5,NULL);
INSERT INTO "standings" VALUES(1,'month','2026-06-01',2,2.5,1,2,6,NULL);
INSERT INTO "standings" VALUES(1,'month','2026-06-01',3,1.5,0,2,3,NULL);
INSERT INTO "standings" VALUES(1,'week','2026-06-15',1,2.0,1,1,4,NULL);
INSERT INTO "standings" VALUES(1,'week','2026-06-15',2,0.5,0,1,1,NULL);
INSERT INTO "standings" VALUES(1,'week','2026-06-15',3,0.5,0,1,1,NULL);
INSERT INTO "standings" VALUES(1,'week','2026-06-22',1,0.0,0,1,1,1057);
INSERT INTO "standings" VALUES(1,'week','2026-06-22',2,2.0,1,1,5,971);
INSERT INTO "standings" VALUES(1,'week','2026-06-22',3,1.0,0,1,2,971);
CREATE TABLE throttles (
	chat_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	rested_at DOUBLE NOT NULL, 
	warned BOOLEAN NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY (chat_id, player_id), 
	CONSTRAINT fk_throttles_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id)
);
INSERT INTO "throttles" VALUES(1,-820005,1.78177680402695035933e+09,0);
INSERT INTO "throttles" VALUES(1,1,1.78246803355262088772e+09,0);
INSERT INTO "throttles" VALUES(1,2,1782468025.55026,0);
INSERT INTO "throttles" VALUES(2,2,1.78246802155736422542e+09,0);
INSERT INTO "throttles" VALUES(3,2,1.78246802155820751193e+09,0);
INSERT INTO "throttles" VALUES(4,2,1782468025.56059,0);
INSERT INTO "throttles" VALUES(5,1,1.78246802156410169603e+09,0);
INSERT INTO "throttles" VALUES(6,2,1.78246802156606197354e+09,0);
INSERT INTO "throttles" VALUES(7,1,1.78246802957311129564e+09,0);
INSERT INTO "throttles" VALUES(8,3,1.78246802157448649408e+09,0);
INSERT INTO "throttles" VALUES(9,2,1.7824680215817606449e+09,0);
INSERT INTO "throttles" VALUES(10,2,1.78246802158403968817e+09,0);
INSERT INTO "throttles" VALUES(9,1,1.78246802158454322817e+09,0);
CREATE INDEX ix_chats_due_at ON chats (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_chats_remind_at ON chats (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX ix_receipts_expires_at ON receipts (expires_at);
CREATE INDEX ix_games_chat_id_ended_at ON games (chat_id, ended_at, id);
CREATE INDEX ix_games_never_dealt ON games (created_at) WHERE started_at IS NULL;
CREATE INDEX ix_members_player_id ON members (player_id);
CREATE INDEX ix_outbox_chat_id ON outbox (chat_id);
CREATE INDEX ix_parked_updates_chat_id ON parked_updates (chat_id);
CREATE INDEX ix_runs_behind ON runs (chat_id) WHERE version > drawn_version;
CREATE INDEX ix_runs_deadline ON runs (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_runs_open ON runs (chat_id, topic) WHERE active_at IS NOT NULL;
CREATE INDEX ix_runs_player_id ON runs (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX ix_seats_player_id_ended_at ON seats (player_id, ended_at, game_id);
CREATE INDEX ix_careers_player_id ON careers (player_id);
CREATE INDEX ix_periods_chat_id_ends_at ON periods (chat_id, ends_at);
CREATE INDEX ix_ratings_player_id ON ratings (player_id);
CREATE INDEX ix_revisions_due_at ON revisions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_standings_player_id ON standings (player_id, span, first_day, chat_id);
CREATE INDEX ix_games_crowded ON games (chat_id) WHERE seat_count > 32;
CREATE INDEX ix_sms_entries_game_id ON sms_entries (game_id);
CREATE INDEX ix_sms_outbox_due_at ON sms_outbox (due_at);
CREATE INDEX ix_sms_outbox_player_id ON sms_outbox (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chats',10);
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('games',9);
INSERT INTO "sqlite_sequence" VALUES('runs',12);
INSERT INTO "sqlite_sequence" VALUES('outbox',8);
INSERT INTO "sqlite_sequence" VALUES('parked_updates',2);
COMMIT;
