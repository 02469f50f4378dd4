BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	language TEXT, 
	level VARCHAR(16), 
	time_limit INTEGER NOT NULL, 
	real_deck BOOLEAN NOT NULL, 
	pictures BOOLEAN NOT NULL, 
	only_topic BIGINT, 
	time_zone TEXT NOT NULL, 
	schedule TEXT, 
	recent_hands TEXT NOT NULL, 
	bot_is_admin BOOLEAN NOT NULL, 
	is_greeted BOOLEAN NOT NULL, 
	told_anonymous TEXT NOT NULL, 
	moved_to BIGINT, clock_lead DOUBLE DEFAULT '0' NOT NULL, is_in_privacy_mode BOOLEAN DEFAULT 0 NOT NULL, rules TEXT DEFAULT '{}' NOT NULL, run TEXT, is_language_chosen BOOLEAN, last_game TEXT, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(1545268800290429006,NULL,NULL,120,0,1,NULL,'Asia/Tokyo',NULL,'[[1,1,11,12],[1,1,4,8],[4,6,10,10],[1,3,4,12],[3,9,9,12],[1,2,3,6],[1,3,9,12],[2,8,11,11],[1,2,5,8],[2,4,5,12],[3,5,6,8],[2,8,8,9],[1,2,5,12],[1,3,3,7],[3,4,4,5],[2,3,12,13],[1,2,8,13],[3,4,5,6],[3,7,7,9],[3,8,9,12],[4,9,12,12],[7,10,10,11],[2,6,6,10],[6,8,13,13],[1,2,3,13],[2,7,11,12],[4,11,12,13],[1,4,6,9],[4,9,9,10],[2,10,11,13],[1,3,5,7],[3,4,6,8],[2,3,6,10],[6,9,9,11],[2,3,9,13],[6,9,11,12],[3,5,6,10],[2,8,10,13],[6,8,10,13],[1,5,10,13],[2,6,11,12],[5,9,12,13],[2,5,11,12],[2,3,7,13],[3,5,10,11],[3,5,6,13],[6,10,11,12],[7,10,11,13],[4,5,9,12],[3,8,8,10]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
INSERT INTO "chats" VALUES(3851398708093179660,NULL,NULL,120,0,1,NULL,'Asia/Shanghai',NULL,'[[3,3,4],[2,4,4],[1,2,4],[1,3,3],[2,2,4],[2,3,4],[2,2,3]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}','["race","h9vgmfwqh3j9"]',0,NULL);
INSERT INTO "chats" VALUES(5000000001,'en',NULL,120,0,1,NULL,'Etc/GMT-8',NULL,'[[1,3,8,9]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
INSERT INTO "chats" VALUES(-1000000000002,'en',NULL,120,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
INSERT INTO "chats" VALUES(-1000000000001,'en',NULL,120,0,1,NULL,'UTC',NULL,'[[1,2,10,12],[8,8,10,13],[1,3,4,9],[3,5,5,6],[4,6,8,9],[4,6,12,13],[3,6,10,10],[4,8,11,11],[10,11,12,13],[1,2,2,5],[4,4,5,8],[5,6,9,9],[2,10,10,11],[1,4,4,9],[1,8,8,9],[2,8,12,13],[5,7,13,13],[3,7,8,9],[1,11,11,13],[4,5,10,13],[3,7,10,11],[1,6,8,13],[2,3,4,5],[5,6,7,8],[5,8,9,12],[2,7,11,12],[3,4,8,10],[2,2,5,11],[4,7,9,10],[1,4,5,7],[2,5,8,13],[2,3,8,11],[2,6,9,12],[2,4,8,11],[1,6,11,12],[3,6,8,12],[2,3,3,10],[2,4,8,13],[2,3,7,13],[7,9,10,11],[2,2,6,9],[5,7,11,13],[2,5,12,13],[1,6,11,13],[5,5,7,10],[5,7,8,10],[2,4,7,7],[4,7,8,10],[5,7,10,11],[2,3,8,13]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
INSERT INTO "chats" VALUES(5000000002,'en',NULL,120,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}','["race","z5f2gx7zchw4"]',0,NULL);
INSERT INTO "chats" VALUES(5000000003,'en',NULL,120,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}','["race","z5f2gx7zchw4"]',0,NULL);
INSERT INTO "chats" VALUES(-1000000000003,'en',NULL,120,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
CREATE TABLE daily_hands (
	day INTEGER NOT NULL, 
	hands TEXT NOT NULL, drawn_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_daily_hands PRIMARY KEY (day)
);
INSERT INTO "daily_hands" VALUES(20516,'[{"cards":[5,5,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07807527871598968,"solutions":["5+11+13-5"],"solution_count":1},{"cards":[4,8,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.45675351268585024,"solutions":["(4+11-12)*8","(11-8)*4+12","(11-8)*(12-4)","4*11-8-12"],"solution_count":4},{"cards":[3,3,4,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7149167927287372,"solutions":["3*3+4+11","(11-4)*3+3"],"solution_count":2}]',1772625600.0);
CREATE TABLE daily_tries (
	day INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER, 
	times TEXT, 
	CONSTRAINT pk_daily_tries PRIMARY KEY (day, user_id)
);
INSERT INTO "daily_tries" VALUES(20516,3851398708093179660,80,'[0.0]');
CREATE TABLE exclusions (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_exclusions PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "exclusions" VALUES(-1000000000001,5000000003);
CREATE TABLE game_players (
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_game_players PRIMARY KEY (chat_id, topic, user_id)
);
INSERT INTO "game_players" VALUES(-1000000000002,0,5000000009);
CREATE TABLE games (
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	state TEXT NOT NULL, live_cards TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (chat_id, topic)
);
INSERT INTO "games" VALUES(-1000000000002,0,'{"starter":5000000009,"round":{"id":259324696129974,"hand":{"cards":[1,2,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22562574287218595,"solutions":["1*2*3*4","(1+2+3)*4","(1+3)*(2+4)"],"solution_count":3},"time_limit":240,"dealt_at":1772625609.0,"shown_at":1772625609.0,"message_id":101,"was_tried":true,"hints":{},"wrong_tries":{},"solved_in":{"5000000009":2.0},"explanations":{},"drafts":{},"benched":[]},"upcoming":[],"time_limit":240,"next_round_id":259324696129975,"next_deal_at":null,"past":[],"mode":{"is_chosen":true,"has_other_rules":false,"asked_level":null,"finds":[{"player":{"id":5000000009,"name":"Admin"},"feat":"answer","expression":"1*2*3*4","seconds":2.0,"points":0,"is_capped":false}],"announced":1,"announce_at":null,"name":"hunt"}}','[1,2,3,4]');
INSERT INTO "games" VALUES(5000000002,0,'{"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(5000000003,0,'{"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
CREATE TABLE guarded_hands (
	cards TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_guarded_hands PRIMARY KEY (cards, until)
);
INSERT INTO "guarded_hands" VALUES('[5,5,11,13]',1772755200.0);
INSERT INTO "guarded_hands" VALUES('[4,8,11,12]',1772755200.0);
INSERT INTO "guarded_hands" VALUES('[3,3,4,11]',1772755200.0);
INSERT INTO "guarded_hands" VALUES('[1,2,2,6]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,10,10,12]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[4,6,11,11]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,2,6,6]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[3,3,11,12]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,2,11,12]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,11,11,11]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[3,8,9,10]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,4,5,12]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[8,8,10,13]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,3,4,9]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[4,6,8,9]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[3,6,10,10]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[4,8,11,11]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,2,2,5]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[4,4,5,8]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,10,10,11]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,4,4,9]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,8,12,13]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[3,7,8,9]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,11,11,13]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[3,7,10,11]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,6,8,13]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[5,6,7,8]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[5,8,9,12]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[3,4,8,10]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[4,7,9,10]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,4,5,7]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,3,8,11]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,6,9,12]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,6,11,12]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[3,6,8,12]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,4,8,13]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[7,9,10,11]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,2,6,9]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,5,12,13]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[1,6,11,13]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[5,7,8,10]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[2,4,7,7]',1772625794.0);
INSERT INTO "guarded_hands" VALUES('[5,7,10,11]',1772625794.0);
CREATE TABLE history (
	user_id BIGINT NOT NULL, 
	round_id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	occasion TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	level VARCHAR(16), 
	difficulty DOUBLE, 
	is_solved BOOLEAN NOT NULL, 
	seconds DOUBLE NOT NULL, 
	wrong_tries INTEGER NOT NULL, 
	hints INTEGER NOT NULL, 
	at DOUBLE NOT NULL, rules TEXT DEFAULT '{}' NOT NULL, was_beaten BOOLEAN DEFAULT 0 NOT NULL, missed_idea TEXT, 
	CONSTRAINT pk_history PRIMARY KEY (user_id, round_id)
);
INSERT INTO "history" VALUES(3851398708093179660,61440291395476,3851398708093179660,'set','[1,2,3,4]','EASY',2.25625742872185952592e-01,1,0.0,0,0,1772625600.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(3851398708093179660,126915729667088,3851398708093179660,'daily','[5,5,11,13]','EASY',7.80752787159896821655e-02,1,0.0,0,0,1772625600.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(3851398708093179660,10548824661435,3851398708093179660,'practice','[3,3,4]','EASY',3.35495277585544149356e-01,1,0.0,0,0,1772625600.0,'{"target":10,"size":3,"lowest":1,"highest":4,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(3851398708093179660,275584322109917,3851398708093179660,'race','[1,1,11,12]','EASY',-8.40630837022261490076e-02,1,0.0,0,0,1772625603.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000002,7366458219797,-1000000000001,'race','[1,2,2,6]','EASY',7.52361095990592421145e-02,1,2.0,0,0,1772625618.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000003,5788620679863,-1000000000001,'race','[1,2,2,6]','EASY',7.52361095990592421145e-02,1,2.0,0,0,1772625622.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	message TEXT NOT NULL, 
	queued_at DOUBLE NOT NULL, 
	tag BIGINT
);
CREATE TABLE peeks (
	user_id BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	round_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_peeks PRIMARY KEY (user_id, cards, target, round_id)
);
INSERT INTO "peeks" VALUES(1545268800290429006,'[1,2,3,4]',24,0,1772625600.0);
INSERT INTO "peeks" VALUES(1545268800290429006,'[3,3,8,8]',24,0,1772625600.0);
INSERT INTO "peeks" VALUES(3851398708093179660,'[2,2,4]',10,278451669741190,1772625600.0);
INSERT INTO "peeks" VALUES(5000000009,'[1,2,3,4]',24,0,1772625609.0);
CREATE TABLE period_totals (
	chat_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_period_totals PRIMARY KEY (chat_id, period, user_id)
);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W10',5000000002,40,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-03',5000000002,40,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W10',5000000003,40,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-03',5000000003,40,1);
CREATE TABLE players (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	is_named BOOLEAN NOT NULL, 
	mu DOUBLE, 
	sigma DOUBLE, 
	rating INTEGER, 
	daily_streak INTEGER NOT NULL, 
	daily_day INTEGER NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1545268800290429006,'Teacher',0,NULL,NULL,NULL,0,0);
INSERT INTO "players" VALUES(3851398708093179660,'Pupil',0,NULL,NULL,NULL,1,20516);
INSERT INTO "players" VALUES(5000000002,'Bob',0,NULL,NULL,NULL,0,0);
INSERT INTO "players" VALUES(5000000003,'Cat',0,NULL,NULL,NULL,0,0);
CREATE TABLE practice_plans (
	user_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	"plan" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_practice_plans PRIMARY KEY (user_id, "key")
);
INSERT INTO "practice_plans" VALUES(3851398708093179660,'10-3-1-4-0','{"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":null,"pool":[{"cards":[3,3,4],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"easy","difficulty":0.33549527758554415,"solutions":["3+3+4"],"solution_count":1},{"cards":[2,4,4],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"easy","difficulty":0.34254119832371865,"solutions":["2+4+4"],"solution_count":1},{"cards":[1,2,4],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"medium","difficulty":0.4062877885305921,"solutions":["(1+4)*2"],"solution_count":1},{"cards":[1,3,3],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"medium","difficulty":0.4155099807925708,"solutions":["3*3+1"],"solution_count":1},{"cards":[2,2,4],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"hard","difficulty":0.4761988029861554,"solutions":["2*4+2"],"solution_count":1},{"cards":[2,3,4],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"hard","difficulty":0.4891984864272766,"solutions":["3*4-2","2*3+4"],"solution_count":2},{"cards":[2,2,3],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"expert","difficulty":0.5458584901924481,"solutions":["(2+3)*2"],"solution_count":1}],"owed":[],"returned_at":0}',1772625600.0);
CREATE TABLE races (
	code TEXT NOT NULL, 
	chat_id BIGINT, 
	topic BIGINT NOT NULL, 
	starter_user_id BIGINT, 
	minutes INTEGER NOT NULL, 
	level VARCHAR(16), 
	hands TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	phase VARCHAR(16) NOT NULL, 
	has_other_rules BOOLEAN NOT NULL, 
	is_scheduled BOOLEAN NOT NULL, 
	CONSTRAINT pk_races PRIMARY KEY (code)
);
INSERT INTO "races" VALUES('h9vgmfwqh3j9',NULL,0,1545268800290429006,2,NULL,'[{"cards":[1,1,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.08406308370222615,"solutions":["1*1+11+12"],"solution_count":1},{"cards":[1,1,4,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.005759758893369438,"solutions":["(4-1)*1*8","(8-1-1)*4","(1+1)*(4+8)"],"solution_count":3},{"cards":[4,6,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1317856572568396,"solutions":["4*6+10-10","(10-6)*(10-4)","4*10-6-10"],"solution_count":3},{"cards":[1,3,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.13236251777789199,"solutions":["1*3*4+12","(1+4-3)*12","(12-4)*1*3","4/(3-1)*12"],"solution_count":4},{"cards":[3,9,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22612582321246166,"solutions":["(3-9/9)*12","9/3+9+12","3*9+9-12","(12-9)*9-3"],"solution_count":4},{"cards":[1,2,3,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22834613099835038,"solutions":["(2+3-1)*6","(3-1)*2*6","(2+6)*1*3"],"solution_count":3},{"cards":[1,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23319603983073955,"solutions":["1*3+9+12","(9/3-1)*12","(1+3)*9-12","(12-1)*3-9"],"solution_count":4},{"cards":[1,2,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2483200896484241,"solutions":["(5-2)*1*8","(1+5)/2*8","(5-1)*(8-2)","(5+8-1)*2"],"solution_count":4},{"cards":[3,5,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2859316673077215,"solutions":["(6-5)*3*8","6/(5-3)*8","(5-6/3)*8"],"solution_count":3},{"cards":[1,2,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3414681786100073,"solutions":["(5-1-2)*12","(1+5)*2+12","(5-1)/2*12"],"solution_count":3},{"cards":[3,4,4,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.37943103602021433,"solutions":["(4+5-3)*4","4*4+3+5"],"solution_count":2},{"cards":[2,3,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.41722591833028017,"solutions":["2+12+13-3"],"solution_count":1},{"cards":[3,4,5,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4221692850504474,"solutions":["(3+5-4)*6"],"solution_count":1},{"cards":[3,8,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4329292496588204,"solutions":["(3+8-9)*12","(12-8)*(9-3)"],"solution_count":2},{"cards":[7,10,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4732783293170069,"solutions":["10+10+11-7"],"solution_count":1},{"cards":[6,8,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.495381127913355,"solutions":["6+13+13-8"],"solution_count":1},{"cards":[1,2,3,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5282716644933174,"solutions":["2*13+1-3","(3-1)*13-2"],"solution_count":2},{"cards":[4,11,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5424002813411556,"solutions":["(4+11-13)*12","4/(13-11)*12","4*12-11-13"],"solution_count":3},{"cards":[4,9,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5461645068460965,"solutions":["9+9+10-4"],"solution_count":1},{"cards":[1,3,5,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5800708751248103,"solutions":["(7-3)*(1+5)","(3-1)*(5+7)"],"solution_count":2},{"cards":[2,3,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6133533849897055,"solutions":["(10-6)*2*3","(6-3)*(10-2)","(6/3+10)*2","(10-2*3)*6","(2+10)/3*6","(6+10)/2*3"],"solution_count":6},{"cards":[6,9,9,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6558346366893618,"solutions":["(11-9)*9+6","(9-6)*11-9"],"solution_count":2},{"cards":[6,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6703204086041322,"solutions":["(11-9)*6+12"],"solution_count":1},{"cards":[2,8,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6850387095846149,"solutions":["2*13+8-10","(10-8)*13-2"],"solution_count":2},{"cards":[1,5,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7064630910385755,"solutions":["10/5*(13-1)"],"solution_count":1},{"cards":[5,9,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7440314612655243,"solutions":["(12-9)*(13-5)","(5+13)/9*12"],"solution_count":2},{"cards":[2,5,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7497162435074687,"solutions":["(11-5)*2+12","12/(11/2-5)"],"solution_count":2},{"cards":[3,5,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7812662924256425,"solutions":["3*10+5-11","(10-3)*5-11"],"solution_count":2},{"cards":[6,10,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8056270306159299,"solutions":["10/(11-6)*12"],"solution_count":1},{"cards":[4,5,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9448123517050087,"solutions":["12/4*5+9","5*12-4*9"],"solution_count":2}]',1772625600.0,1772625603.0,1772625723.0,'RUNNING',0,0);
INSERT INTO "races" VALUES('z5f2gx7zchw4',-1000000000001,0,5000000002,3,NULL,'[{"cards":[1,2,2,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07523610959905924,"solutions":["1*2*2*6","(2+2)*1*6","(1+2)*(2+6)"],"solution_count":3},{"cards":[2,10,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09423344500284814,"solutions":["2*12+10-10","(12-10)*(2+10)"],"solution_count":2},{"cards":[4,6,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10518112920882844,"solutions":["4*6+11-11","6+11+11-4"],"solution_count":2},{"cards":[1,2,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1432552346674763,"solutions":["(6-2)*1*6","(6+6)*1*2","(6/2+1)*6","(1+2)*6+6"],"solution_count":4},{"cards":[3,3,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.173000797300365,"solutions":["3/3+11+12","(11-3*3)*12","3*11+3-12"],"solution_count":3},{"cards":[1,2,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.20064126100855084,"solutions":["2+11+12-1","2/(1-11/12)"],"solution_count":2},{"cards":[2,11,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24235726857752948,"solutions":["(11/11+11)*2"],"solution_count":1},{"cards":[3,8,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.268024150851285,"solutions":["(10-9)*3*8","8+9+10-3","(10-8)*(3+9)"],"solution_count":3},{"cards":[2,4,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26975252402528904,"solutions":["(5-4)*2*12","(5-2)*4+12","(5-2)*(12-4)"],"solution_count":3},{"cards":[8,8,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2973211864544561,"solutions":["8/8+10+13","8*13-8*10"],"solution_count":2},{"cards":[1,3,4,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3084734537479445,"solutions":["(9-3)*1*4","3*9+1-4","(4-1)*9-3","(1+4)*3+9"],"solution_count":4},{"cards":[4,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3227277740168473,"solutions":["(9-8)*4*6","8/4*9+6","9*(4-8/6)"],"solution_count":3},{"cards":[3,6,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3326593648802429,"solutions":["(10/10+3)*6","10*(3-6/10)"],"solution_count":2},{"cards":[4,8,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.338813649127944,"solutions":["(4-11/11)*8","8/4+11+11"],"solution_count":2},{"cards":[1,2,2,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3532637175718897,"solutions":["(1+5)*2*2","(2+2)*(1+5)"],"solution_count":2},{"cards":[4,4,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.36277894873590155,"solutions":["(4+4-5)*8","4*5+8-4","(8-5)*(4+4)","(8-4)*5+4","5*8-4*4"],"solution_count":5},{"cards":[2,10,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3686039462641419,"solutions":["(10/10+11)*2"],"solution_count":1},{"cards":[1,4,4,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3710358179400465,"solutions":["4*4+9-1","(1+9-4)*4"],"solution_count":2},{"cards":[2,8,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4139282810758823,"solutions":["(2+13-12)*8"],"solution_count":1},{"cards":[3,7,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.44812285427190135,"solutions":["(7+9-8)*3"],"solution_count":1},{"cards":[1,11,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.47069481166707383,"solutions":["(13-11)*(1+11)","11*(1+13/11)"],"solution_count":2},{"cards":[3,7,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4797440279741597,"solutions":["(7+11-10)*3","(10-7)*(11-3)"],"solution_count":2},{"cards":[1,6,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4929589013228731,"solutions":["(13-1-8)*6","(8-6)*(13-1)"],"solution_count":2},{"cards":[5,6,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5041263753064498,"solutions":["(5+7-8)*6","6/(7-5)*8","(8-6)*(5+7)"],"solution_count":3},{"cards":[5,8,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5190123604100307,"solutions":["8+9+12-5","8/(9-5)*12"],"solution_count":2},{"cards":[3,4,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5459274108597043,"solutions":["(10-8)*3*4","(10-3-4)*8","(10-8/4)*3","(8+10)/3*4"],"solution_count":4},{"cards":[4,7,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5593115590855612,"solutions":["(7+9-10)*4","(9-7)*10+4","4*10-7-9"],"solution_count":3},{"cards":[1,4,5,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.56664833493921,"solutions":["4*7+1-5","(5-1)*7-4"],"solution_count":2},{"cards":[2,3,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5888074172211823,"solutions":["2*8+11-3","2+3+8+11","(11-2)/3*8","(11-3)*2+8"],"solution_count":4},{"cards":[2,6,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5895959703952292,"solutions":["6/2+9+12","2*9+12-6","(6-2)*9-12","(12-9)*(2+6)","12/(2-9/6)"],"solution_count":5},{"cards":[1,6,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6621704072410571,"solutions":["(1+11)/6*12"],"solution_count":1},{"cards":[3,6,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6781035846419594,"solutions":["(12-3-6)*8","(8-12/3)*6"],"solution_count":2},{"cards":[2,4,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7504624830609996,"solutions":["2*13-8/4","8/4*13-2"],"solution_count":2},{"cards":[7,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7977998416363944,"solutions":["(11-9)*7+10","(10-7)*11-9"],"solution_count":2},{"cards":[2,2,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8121217447536114,"solutions":["(6/2+9)*2","(2*9-6)*2"],"solution_count":2},{"cards":[2,5,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.834062047110079,"solutions":["12/2+5+13","(5+13)*2-12"],"solution_count":2},{"cards":[1,6,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8552171879913586,"solutions":["(11*13+1)/6"],"solution_count":1},{"cards":[5,7,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8891139674241776,"solutions":["(10-8)*(5+7)"],"solution_count":1},{"cards":[2,4,7,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9625703972877773,"solutions":["(7+7)*2-4"],"solution_count":1},{"cards":[5,7,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0249416809386607,"solutions":["(10-5)*7-11"],"solution_count":1}]',1772625613.0,1772625614.0,1772625794.0,'RUNNING',0,0);
CREATE TABLE records (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	total_seconds DOUBLE NOT NULL, 
	best_seconds DOUBLE, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	wins_by_level TEXT NOT NULL, 
	hardest TEXT, 
	form TEXT NOT NULL, 
	last_played_at DOUBLE NOT NULL, 
	last_day INTEGER NOT NULL, 
	wins_on_last_day INTEGER NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "records" VALUES(3851398708093179660,3851398708093179660,80,1,1,0.0,0.0,0,0,'{"easy":1}','[5,5,11,13]','[[1772625600.0,80]]',1772625600.0,739679,1);
INSERT INTO "records" VALUES(-1000000000001,5000000002,40,1,1,2.0,2.0,0,0,'{"easy":1}','[1,2,2,6]','[[1772625618.0,40]]',1772625618.0,739679,1);
INSERT INTO "records" VALUES(-1000000000001,5000000003,40,1,1,2.0,2.0,0,0,'{"easy":1}','[1,2,2,6]','[[1772625622.0,40]]',1772625622.0,739679,1);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mode TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	expression TEXT, 
	points INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, rules TEXT DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,3851398708093179660,3851398708093179660,'daily','answer','[5,5,11,13]','5+11+13-5',80,0.0,0,1772625600.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(2,-1000000000001,5000000002,'race','answer','[1,2,2,6]','1*2*2*6',40,2.0,1,1772625618.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(3,-1000000000001,5000000003,'race','answer','[1,2,2,6]','1*2*2*6',40,2.0,1,1772625622.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
CREATE TABLE runs (
	course TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	name TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	solved INTEGER NOT NULL, 
	round_id BIGINT, 
	CONSTRAINT pk_runs PRIMARY KEY (course, "key", user_id)
);
INSERT INTO "runs" VALUES('set','tcpw8d6a7g7u',3851398708093179660,'{"course":"set","key":"tcpw8d6a7g7u","player":{"id":3851398708093179660,"name":"Pupil"},"in_chat":false,"round":{"id":47107193926492,"hand":{"cards":[3,3,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.961464047315759,"solutions":["8/(3-8/3)"],"solution_count":1},"time_limit":900,"dealt_at":1772625600.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{"0":{"fate":"solved","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":"1*2*3*4","is_capped":false}},"played":1,"solved":1,"points":0,"previous":{"cards":[1,2,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22562574287218595,"solutions":[],"solution_count":3},"peeked":[]}','Pupil',0,1,47107193926492);
INSERT INTO "runs" VALUES('daily','20516',3851398708093179660,'{"course":"daily","key":"20516","player":{"id":3851398708093179660,"name":"Pupil"},"in_chat":false,"round":{"id":87985424384928,"hand":{"cards":[4,8,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.45675351268585024,"solutions":["(4+11-12)*8","(11-8)*4+12","(11-8)*(12-4)","4*11-8-12"],"solution_count":4},"time_limit":900,"dealt_at":1772625600.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{"0":{"fate":"solved","seconds":0.0,"wrong_tries":0,"hints":0,"points":80,"answer":"5+11+13-5","is_capped":false}},"played":1,"solved":1,"points":80,"previous":{"cards":[5,5,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07807527871598968,"solutions":[],"solution_count":1},"peeked":[]}','Pupil',80,1,87985424384928);
INSERT INTO "runs" VALUES('practice','10-3-1-4-0',3851398708093179660,'{"course":"practice","key":"10-3-1-4-0","player":{"id":3851398708093179660,"name":"Pupil"},"in_chat":false,"round":{"id":278451669741190,"hand":{"cards":[2,2,4],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"hard","difficulty":0.4761988029861554,"solutions":["2*4+2"],"solution_count":1},"time_limit":900,"dealt_at":1772625600.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{"3851398708093179660":1},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{},"played":1,"solved":1,"points":0,"previous":{"cards":[3,3,4],"rules":{"target":10,"size":3,"lowest":1,"highest":4,"whole":false},"level":"easy","difficulty":0.33549527758554415,"solutions":[],"solution_count":1},"peeked":[]}','Pupil',0,1,278451669741190);
INSERT INTO "runs" VALUES('race','h9vgmfwqh3j9',3851398708093179660,'{"course":"race","key":"h9vgmfwqh3j9","player":{"id":3851398708093179660,"name":"Pupil"},"in_chat":false,"round":{"id":157373534365389,"hand":{"cards":[1,1,4,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.005759758893369438,"solutions":["(4-1)*1*8","(8-1-1)*4","(1+1)*(4+8)"],"solution_count":3},"time_limit":900,"dealt_at":1772625603.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{"0":{"fate":"solved","seconds":0.0,"wrong_tries":0,"hints":0,"points":40,"answer":"1*11+1+12","is_capped":false}},"played":1,"solved":1,"points":40,"previous":{"cards":[1,1,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.08406308370222615,"solutions":[],"solution_count":1},"peeked":[]}','Pupil',40,1,157373534365389);
INSERT INTO "runs" VALUES('race','z5f2gx7zchw4',5000000002,'{"course":"race","key":"z5f2gx7zchw4","player":{"id":5000000002,"name":"Bob"},"in_chat":true,"round":{"id":169389916980274,"hand":{"cards":[2,10,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09423344500284814,"solutions":["2*12+10-10","(12-10)*(2+10)"],"solution_count":2},"time_limit":900,"dealt_at":1772625618.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":40,"answer":"1*2*2*6","is_capped":false}},"played":1,"solved":1,"points":40,"previous":{"cards":[1,2,2,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07523610959905924,"solutions":[],"solution_count":3},"peeked":[]}','Bob',40,1,169389916980274);
INSERT INTO "runs" VALUES('race','z5f2gx7zchw4',5000000003,'{"course":"race","key":"z5f2gx7zchw4","player":{"id":5000000003,"name":"Cat"},"in_chat":true,"round":{"id":221471912404170,"hand":{"cards":[2,10,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09423344500284814,"solutions":["2*12+10-10","(12-10)*(2+10)"],"solution_count":2},"time_limit":900,"dealt_at":1772625622.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":40,"answer":"1*2*2*6","is_capped":false}},"played":1,"solved":1,"points":40,"previous":{"cards":[1,2,2,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07523610959905924,"solutions":[],"solution_count":3},"peeked":[]}','Cat',40,1,221471912404170);
CREATE TABLE seen_events (
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_seen_events PRIMARY KEY ("key")
);
INSERT INTO "seen_events" VALUES('update:500000',1772625605.0);
INSERT INTO "seen_events" VALUES('update:500001',1772625607.0);
INSERT INTO "seen_events" VALUES('update:500002',1772625609.0);
INSERT INTO "seen_events" VALUES('update:500003',1772625611.0);
INSERT INTO "seen_events" VALUES('update:500004',1772625613.0);
INSERT INTO "seen_events" VALUES('update:500005',1772625614.0);
INSERT INTO "seen_events" VALUES('update:500006',1772625616.0);
INSERT INTO "seen_events" VALUES('update:500007',1772625618.0);
INSERT INTO "seen_events" VALUES('update:500008',1772625620.0);
INSERT INTO "seen_events" VALUES('update:500009',1772625622.0);
INSERT INTO "seen_events" VALUES('update:500011',1772625624.0);
INSERT INTO "seen_events" VALUES('update:500012',1772625626.0);
CREATE TABLE set_aside (
	id INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	content TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_set_aside PRIMARY KEY (id)
);
CREATE TABLE sets (
	code TEXT NOT NULL, 
	owner_user_id BIGINT NOT NULL, 
	owner_name TEXT NOT NULL, 
	title TEXT NOT NULL, 
	hands TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sets PRIMARY KEY (code)
);
INSERT INTO "sets" VALUES('tcpw8d6a7g7u',1545268800290429006,'Teacher','Week 3','[{"cards":[1,2,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22562574287218595,"solutions":["1*2*3*4","(1+2+3)*4","(1+3)*(2+4)"],"solution_count":3},{"cards":[3,3,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.961464047315759,"solutions":["8/(3-8/3)"],"solution_count":1}]',1772625600.0,1780412400.0);
INSERT INTO "sets" VALUES('brunkgs524y2',5000000001,'Ann','By Ann','[{"cards":[1,3,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2885478971898239,"solutions":["9/3*1*8","3/(9/8-1)"],"solution_count":2}]',1772625607.0,1780416000.0);
CREATE TABLE timers (
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	purpose TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, payload TEXT DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_timers PRIMARY KEY (chat_id, topic, purpose)
);
INSERT INTO "timers" VALUES(0,0,'race:h9vgmfwqh3j9',1772625723.0,'{}');
INSERT INTO "timers" VALUES(0,0,'race:z5f2gx7zchw4',1772625794.0,'{}');
INSERT INTO "timers" VALUES(-1000000000002,0,'game',1772625849.0,'{}');
INSERT INTO "timers" VALUES(-1000000000003,7,'retry:5000000002',1772625636.0,'{"words":"/24 =36","sender_id":5000000002,"player":{"id":5000000002,"name":"Bob"},"is_admin":null,"message_id":100,"is_in_forum":true,"language_code":"en"}');
CREATE INDEX ix_outbox_chat_id ON outbox (chat_id);
CREATE INDEX ix_period_totals_chat_id_period_points_wins_user_id ON period_totals (chat_id, period, points, wins, user_id);
CREATE INDEX ix_period_totals_user_id ON period_totals (user_id);
CREATE INDEX ix_players_rating ON players (rating);
CREATE INDEX ix_records_chat_id_points_wins_user_id ON records (chat_id, points, wins, user_id);
CREATE INDEX ix_records_user_id ON records (user_id);
CREATE INDEX ix_results_chat_id ON results (chat_id);
CREATE INDEX ix_results_user_id ON results (user_id);
CREATE INDEX ix_timers_due_at ON timers (due_at);
CREATE INDEX ix_history_chat_id ON history (chat_id);
CREATE INDEX ix_history_user_id_at ON history (user_id, at);
CREATE INDEX ix_games_live_cards ON games (live_cards);
CREATE INDEX ix_game_players_user_id ON game_players (user_id);
CREATE INDEX ix_guarded_hands_until ON guarded_hands (until);
CREATE INDEX ix_seen_events_at ON seen_events (at);
CREATE INDEX ix_peeks_at ON peeks (at);
CREATE INDEX ix_runs_user_id ON runs (user_id);
CREATE INDEX ix_races_chat_id ON races (chat_id);
CREATE INDEX ix_races_starter_user_id ON races (starter_user_id);
CREATE INDEX ix_races_ends_at ON races (ends_at);
CREATE INDEX ix_practice_plans_at ON practice_plans (at);
CREATE INDEX ix_sets_owner_user_id ON sets (owner_user_id);
CREATE INDEX ix_sets_closes_at ON sets (closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',10);
COMMIT;
