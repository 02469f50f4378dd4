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
INSERT INTO "chats" VALUES(-1000000000001,'en',NULL,120,1,1,NULL,'Asia/Shanghai','{"minute_of_day":1260,"topic":0,"unplayed_days":0,"is_paused":false,"game":"match"}','[[1,4,5,11],[1,5,11,13],[3,3,8,8]]',0,0,'[-1000000000001]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,'run:24:');
INSERT INTO "chats" VALUES(-1000000000003,'zh','HARD',180,0,1,7,'UTC',NULL,'[[1,2,7,9],[1,4,7,9]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":10,"whole":false}',NULL,1,NULL);
INSERT INTO "chats" VALUES(5000000001,'en',NULL,120,0,1,NULL,'UTC',NULL,'[[3,3,4,6],[6,9,10,11]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}','["race","b48d5czgddf4"]',0,NULL);
INSERT INTO "chats" VALUES(5000000002,'en',NULL,120,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}','["daily","20516"]',1,NULL);
INSERT INTO "chats" VALUES(-1005,NULL,NULL,120,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',-1000000000017,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
INSERT INTO "chats" VALUES(-1000000000017,'en',NULL,120,0,1,NULL,'UTC',NULL,'[[2,3,12,13]]',0,1,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,'run:24:');
INSERT INTO "chats" VALUES(-1000000000018,'en',NULL,120,0,1,NULL,'UTC',NULL,'[[1,3,6,9]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
INSERT INTO "chats" VALUES(-1000000000002,'en',NULL,120,0,1,NULL,'UTC',NULL,'[[1,7,7,12],[1,3,4,12],[1,1,10,12],[2,3,3,8],[1,2,4,12],[1,6,8,12],[1,6,8,9],[3,3,4,8],[11,11,12,13],[1,3,5,12],[7,7,11,12],[1,6,6,11],[8,9,12,12],[1,2,11,12],[4,4,11,12],[1,6,7,11],[9,9,12,13],[1,4,7,12],[1,3,6,6],[10,10,10,13],[1,8,10,13],[1,5,7,11],[1,4,5,12],[3,12,13,13],[1,4,7,8],[2,8,9,9],[1,2,6,12],[2,8,12,12],[2,7,8,12],[2,5,6,12],[2,4,5,12],[1,2,12,13],[8,8,12,13],[1,2,6,8],[3,8,11,12],[1,2,2,13],[1,4,4,7],[6,6,12,13],[3,6,11,11],[1,5,6,9],[1,7,7,10],[4,6,11,12],[1,5,8,12],[1,5,5,13],[4,5,10,10],[1,6,8,10],[3,4,11,13],[1,7,7,9],[10,11,12,13],[1,2,3,4]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
INSERT INTO "chats" VALUES(-1000000000004,'en',NULL,120,0,1,NULL,'UTC',NULL,'[[2,8,9,13]]',0,0,'[]',NULL,0.0,0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',NULL,0,NULL);
CREATE TABLE daily_hands (
	day INTEGER NOT NULL, 
	hands TEXT NOT NULL, drawn_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_daily_hands PRIMARY KEY (day)
);
INSERT INTO "daily_hands" VALUES(20516,'[{"cards":[1,3,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2885478971898239,"solutions":["9/3*1*8","3/(9/8-1)"],"solution_count":2},{"cards":[2,3,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.542595471867713,"solutions":["2*3+6+12","(6-2)*3+12","2*3*6-12","(2+12-6)*3","12/2+3*6","3*12-2*6","12/2*3+6","(12-2)*3-6","(12-3)*2+6","(3+12)*2-6"],"solution_count":10},{"cards":[3,4,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5640930292677513,"solutions":["3+4+8+9","(8-4)*(9-3)","(3*4-9)*8","(3+9)/4*8"],"solution_count":4}]',1772625689.0);
CREATE TABLE daily_tries (
	day INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER, 
	times TEXT, 
	CONSTRAINT pk_daily_tries PRIMARY KEY (day, user_id)
);
INSERT INTO "daily_tries" VALUES(20516,5000000001,354,'[2.0,2.0,2.0]');
INSERT INTO "daily_tries" VALUES(20516,5000000002,79,'[2.0]');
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
INSERT INTO "game_players" VALUES(-1000000000018,0,5000000001);
INSERT INTO "game_players" VALUES(-1000000000001,0,5000000001);
INSERT INTO "game_players" VALUES(-1000000000001,0,5000000009);
INSERT INTO "game_players" VALUES(-1000000000001,0,5000000002);
INSERT INTO "game_players" VALUES(-1000000000003,7,5000000001);
INSERT INTO "game_players" VALUES(-1000000000002,0,5000000001);
INSERT INTO "game_players" VALUES(-1000000000002,0,5000000002);
INSERT INTO "game_players" VALUES(-1000000000004,0,5000000003);
CREATE TABLE games (
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	state TEXT NOT NULL, live_cards TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (chat_id, topic)
);
INSERT INTO "games" VALUES(-1000000000001,0,'{"starter":5000000001,"round":{"id":110615305067473,"hand":{"cards":[3,3,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.961464047315759,"solutions":["8/(3-8/3)"],"solution_count":1},"time_limit":120,"dealt_at":1772625780.0,"shown_at":1772625780.0,"message_id":121,"was_tried":true,"hints":{},"wrong_tries":{"5000000001":1,"5000000009":1},"solved_in":{},"explanations":{"5000000009":1},"drafts":{"5000000002":["8","/","("]},"benched":[5000000001]},"upcoming":[],"time_limit":120,"next_round_id":110615305067474,"next_deal_at":null,"past":[{"hand":{"cards":[1,4,5,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33307555675615047,"solutions":[],"solution_count":1},"message_id":101,"ended_at":1772625606.0,"round_id":270283695835893,"occasion":"match","seconds":4.0,"is_of_this_game":false},{"hand":{"cards":[1,5,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null,"difficulty":null,"solutions":[],"solution_count":0},"message_id":110,"ended_at":1772625673.0,"round_id":20973636809850,"occasion":"single","seconds":2.0,"is_of_this_game":false}],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"is_real_deck":true,"name":"single"}}','[3,3,8,8]');
INSERT INTO "games" VALUES(5000000001,0,'{"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(5000000002,0,'{"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(-1000000000017,0,'{"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[{"hand":{"cards":[2,3,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.41722591833028017,"solutions":[],"solution_count":1},"message_id":null,"ended_at":1772625716.0,"round_id":73847284690056,"occasion":"single","seconds":2.0,"is_of_this_game":true}],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(-1000000000003,7,'{"starter":5000000001,"round":{"id":190766908235360,"hand":{"cards":[1,4,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6561005003711802,"solutions":["(7-4)*(9-1)"],"solution_count":1},"time_limit":180,"dealt_at":1772625794.0,"shown_at":1772625794.0,"message_id":106,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"upcoming":[],"time_limit":180,"next_round_id":190766908235361,"next_deal_at":null,"past":[{"hand":{"cards":[1,2,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5829865046950259,"solutions":[],"solution_count":2},"message_id":103,"ended_at":1772625789.0,"round_id":190766908235359,"occasion":"match","seconds":2.0,"is_of_this_game":true}],"mode":{"is_chosen":false,"has_other_rules":false,"length":2,"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"asked_level":null,"is_scheduled":false,"played":1,"untried_in_a_row":0,"lines":{"5000000001":{"user_id":5000000001,"name":"Ann","points":157,"wins":1,"late":0}},"name":"match"}}','[1,4,7,9]');
INSERT INTO "games" VALUES(-1000000000002,0,'{"starter":5000000001,"round":{"id":238796137596698,"hand":{"cards":[1,2,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22562574287218595,"solutions":["1*2*3*4","(1+2+3)*4","(1+3)*(2+4)"],"solution_count":3},"time_limit":240,"dealt_at":1772625809.0,"shown_at":1772625809.0,"message_id":103,"was_tried":true,"hints":{"5000000002":1},"wrong_tries":{},"solved_in":{"5000000001":3.0},"explanations":{},"drafts":{},"benched":[]},"upcoming":[],"time_limit":240,"next_round_id":238796137596699,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"finds":[{"player":{"id":5000000001,"name":"Ann"},"feat":"answer","expression":"1*2*3*4","seconds":3.0,"points":40,"is_capped":false}],"announced":0,"announce_at":1772625815.0,"name":"hunt"}}','[1,2,3,4]');
INSERT INTO "games" VALUES(-1000000000004,0,'{"starter":5000000003,"round":{"id":28480991079526,"hand":{"cards":[2,8,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5768883159381593,"solutions":["(8+13-9)*2","(13-9)*(8-2)","9/(2-13/8)"],"solution_count":3},"time_limit":120,"dealt_at":1772625812.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"upcoming":[],"time_limit":120,"next_round_id":28480991079527,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"is_real_deck":false,"name":"single"}}','[2,8,9,13]');
CREATE TABLE guarded_hands (
	cards TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_guarded_hands PRIMARY KEY (cards, until)
);
INSERT INTO "guarded_hands" VALUES('[1,3,8,9]',1772755200.0);
INSERT INTO "guarded_hands" VALUES('[2,3,6,12]',1772755200.0);
INSERT INTO "guarded_hands" VALUES('[3,4,8,9]',1772755200.0);
INSERT INTO "guarded_hands" VALUES('[1,1,3,8]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[10,10,12,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[11,12,12,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,1,11,11]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[2,7,7,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[7,7,11,13]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[3,7,7,8]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,1,4,7]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[4,6,13,13]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,7,7,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,3,4,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[2,3,3,8]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,6,8,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,6,8,9]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[11,11,12,13]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,3,5,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,6,6,11]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[8,9,12,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[4,4,11,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[9,9,12,13]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,4,7,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[10,10,10,13]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,8,10,13]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,4,5,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[3,12,13,13]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[2,8,9,9]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[2,8,12,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[2,7,8,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[2,4,5,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,2,12,13]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,2,6,8]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[3,8,11,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,4,4,7]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[3,6,11,11]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,5,6,9]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[4,6,11,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,5,8,12]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[4,5,10,10]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,6,8,10]',1772625987.0);
INSERT INTO "guarded_hands" VALUES('[1,7,7,9]',1772625987.0);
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
INSERT INTO "history" VALUES(5000000001,270283695835893,-1000000000001,'match','[1,4,5,11]','EASY',3.33075556756150470416e-01,0,4.0,1,0,1772625606.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',1,'4*6');
INSERT INTO "history" VALUES(5000000002,270283695835893,-1000000000001,'match','[1,4,5,11]','EASY',3.33075556756150470416e-01,1,4.0,0,0,1772625606.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000001,20973636809850,-1000000000001,'single','[1,5,11,13]',NULL,NULL,1,2.0,0,0,1772625673.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000001,182594273057314,5000000001,'daily','[1,3,8,9]','EASY',2.88547897189823876473e-01,1,2.0,0,0,1772625691.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000001,110136835924326,5000000001,'daily','[2,3,6,12]','MEDIUM',0.542595471867713,1,2.0,0,0,1772625693.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000001,223712848673811,5000000001,'daily','[3,4,8,9]','HARD',5.64093029267751289168e-01,1,2.0,0,0,1772625695.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000002,255356183801569,5000000002,'set','[3,3,4,6]','EASY',1.0922204942643104486e-01,1,2.0,0,0,1772625709.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000003,73847284690056,-1000000000017,'single','[2,3,12,13]','MEDIUM',4.17225918330280165502e-01,1,2.0,0,0,1772625716.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000001,190766908235359,-1000000000003,'match','[1,2,7,9]','HARD',5.82986504695025886668e-01,1,2.0,0,0,1772625789.0,'{"target":24,"size":4,"lowest":1,"highest":10,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000002,104538474244031,5000000002,'daily','[1,3,8,9]','EASY',2.88547897189823876473e-01,1,2.0,0,0,1772625798.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,NULL);
INSERT INTO "history" VALUES(5000000001,190004886231167,5000000001,'practice','[7,8,9,13]','HARD',7.024318251663643764e-01,0,2.0,0,0,1772625802.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}',0,'3*8');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	message TEXT NOT NULL, 
	queued_at DOUBLE NOT NULL, 
	tag BIGINT
);
INSERT INTO "outbox" VALUES(51,-1000000000004,0,'{"html":"🃏 Make 24 from <code>2 8 9 13</code>\nHard · 120 s","kind":"deal","keyboard":[[{"label":"2","data":"key:28480991079526:2","url":null,"web_app":null},{"label":"8","data":"key:28480991079526:8","url":null,"web_app":null},{"label":"9","data":"key:28480991079526:9","url":null,"web_app":null},{"label":"13","data":"key:28480991079526:13","url":null,"web_app":null}],[{"label":"+","data":"key:28480991079526:+","url":null,"web_app":null},{"label":"−","data":"key:28480991079526:-","url":null,"web_app":null},{"label":"×","data":"key:28480991079526:*","url":null,"web_app":null},{"label":"÷","data":"key:28480991079526:/","url":null,"web_app":null}],[{"label":"(","data":"key:28480991079526:(","url":null,"web_app":null},{"label":")","data":"key:28480991079526:)","url":null,"web_app":null},{"label":"⌫","data":"key:28480991079526:<","url":null,"web_app":null},{"label":"Hint","data":"key:28480991079526:hint","url":null,"web_app":null}]],"reply_to":null,"edits":null,"reaction":null,"answered_at":null,"job":{"cards":[2,8,9,13],"target":24,"name":"picture"}}',1772625812.0,28480991079526);
INSERT INTO "outbox" VALUES(52,-1000000000004,0,'{"html":"","kind":"reply","keyboard":[],"reply_to":101,"edits":null,"reaction":null,"answered_at":null,"job":{"cards":[1,2,3,4,5],"target":24,"language":"en","hide":true,"whole":false,"name":"big_hand"}}',1772625812.0,NULL);
INSERT INTO "outbox" VALUES(53,-1000000000004,0,'{"html":"","kind":"reply","keyboard":[],"reply_to":102,"edits":null,"reaction":null,"answered_at":null,"job":{"target":36,"language":"en","deck":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"name":"odds"}}',1772625812.0,NULL);
CREATE TABLE peeks (
	user_id BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	round_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_peeks PRIMARY KEY (user_id, cards, target, round_id)
);
INSERT INTO "peeks" VALUES(5000000001,'[7,8,9,13]',24,190004886231167,1772625802.0);
INSERT INTO "peeks" VALUES(5000000002,'[1,2,3,4]',24,238796137596698,1772625810.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4,5]',24,0,1772625812.0);
CREATE TABLE period_totals (
	chat_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_period_totals PRIMARY KEY (chat_id, period, user_id)
);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W10',5000000002,77,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-03',5000000002,77,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W10',5000000001,0,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-03',5000000001,0,1);
INSERT INTO "period_totals" VALUES(-1000000000017,'2026-03',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000017,'2026-W10',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000003,'2026-W10',5000000001,157,1);
INSERT INTO "period_totals" VALUES(-1000000000003,'2026-03',5000000001,157,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-W10',5000000001,40,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-03',5000000001,40,1);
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
INSERT INTO "players" VALUES(5000000001,'Ann',0,2.23646105068595026912e+01,8.06590141354368,927,1,20516);
INSERT INTO "players" VALUES(5000000002,'Bob',1,2.76353894931404973087e+01,8.06590141354368,1138,1,20516);
INSERT INTO "players" VALUES(5000000003,'Cat',0,NULL,NULL,NULL,0,0);
INSERT INTO "players" VALUES(5000000009,'Admin',0,NULL,NULL,NULL,0,0);
CREATE TABLE practice_plans (
	user_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	"plan" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_practice_plans PRIMARY KEY (user_id, "key")
);
INSERT INTO "practice_plans" VALUES(5000000001,'24-4-1-13-0','{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null,"pool":[],"owed":[{"hand":{"cards":[7,8,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7024318251663644,"solutions":["(7+9-13)*8"],"solution_count":1},"due":6}],"returned_at":0}',1772625802.0);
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
INSERT INTO "races" VALUES('b48d5czgddf4',-1000000000002,0,5000000009,3,'EASY','[{"cards":[1,1,3,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.13623619455196345,"solutions":["1*1*3*8"],"solution_count":1},{"cards":[10,10,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.0546037717760387,"solutions":["10+12+12-10"],"solution_count":1},{"cards":[11,12,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.009906505248946373,"solutions":["(12-11)*12+12","12/12+11+12"],"solution_count":2},{"cards":[1,1,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.005676664170894019,"solutions":["1+1+11+11"],"solution_count":1},{"cards":[2,7,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.06976836816566867,"solutions":["2*12+7-7","7+7+12-2"],"solution_count":2},{"cards":[7,7,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07593871964586923,"solutions":["7+11+13-7","(11-7)*(13-7)"],"solution_count":2},{"cards":[3,7,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.0779207188508449,"solutions":["3*8+7-7"],"solution_count":1},{"cards":[1,1,4,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.0888368303567092,"solutions":["(7-1)*1*4","(4-1)*(1+7)"],"solution_count":2},{"cards":[4,6,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09536151110760838,"solutions":["4*6+13-13","4+13+13-6"],"solution_count":2},{"cards":[1,7,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.11833746323518723,"solutions":["(7/7+1)*12"],"solution_count":1},{"cards":[1,3,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.13236251777789199,"solutions":["1*3*4+12","(1+4-3)*12","(12-4)*1*3","4/(3-1)*12"],"solution_count":4},{"cards":[2,3,3,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.14150349191284345,"solutions":["(3-2)*3*8","(3/3+2)*8","(2*3-3)*8","(3+3)/2*8"],"solution_count":4},{"cards":[1,6,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1578784840828671,"solutions":["(8-6)*1*12","(12-8)*1*6","(12/6+1)*8"],"solution_count":3},{"cards":[1,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.15928944886358637,"solutions":["(9-6)*1*8","1+6+8+9","8/(1-6/9)"],"solution_count":3},{"cards":[11,11,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.16939558244841302,"solutions":["12+13-11/11","(12-11)*11+13"],"solution_count":2},{"cards":[1,3,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.17513993970842212,"solutions":["(5-3)*1*12","(5-1)*3+12","(1+12-5)*3","(1+5)/3*12"],"solution_count":4},{"cards":[1,6,6,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1794167631236802,"solutions":["1+6+6+11","(11-1-6)*6","6*6-1-11"],"solution_count":3},{"cards":[8,9,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.18452766364447198,"solutions":["(9-8)*12+12","(12-8)*9-12","12*12/9+8"],"solution_count":3},{"cards":[4,4,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.20076030472510153,"solutions":["4/4+11+12"],"solution_count":1},{"cards":[9,9,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23100258063626183,"solutions":["12+13-9/9","(13-9)*9-12"],"solution_count":2},{"cards":[1,4,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23471451040167363,"solutions":["(7-1-4)*12","1+4+7+12","(1+12-7)*4","(1+7)/4*12"],"solution_count":4},{"cards":[10,10,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23855760829009734,"solutions":["10/10+10+13"],"solution_count":1},{"cards":[1,8,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23907626665751386,"solutions":["(13-10)*1*8","(10-8)*(13-1)"],"solution_count":2},{"cards":[1,4,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.245224811528453,"solutions":["(1+5-4)*12","(12-1-5)*4"],"solution_count":2},{"cards":[3,12,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24954545647035237,"solutions":["(3-13/13)*12"],"solution_count":1},{"cards":[2,8,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2556037712437417,"solutions":["(9/9+2)*8","8+9+9-2"],"solution_count":2},{"cards":[2,8,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.25970693321149296,"solutions":["(12/12+2)*8","(12-2-8)*12","(12-8)/2*12","(8-12/2)*12","12/(8-2)*12","12/(2-12/8)"],"solution_count":6},{"cards":[2,7,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.263783416384342,"solutions":["(8-7)*2*12","(12-2-7)*8"],"solution_count":2},{"cards":[2,4,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26975252402528904,"solutions":["(5-4)*2*12","(5-2)*4+12","(5-2)*(12-4)"],"solution_count":3},{"cards":[1,2,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27054147807239004,"solutions":["1+12+13-2","2/(13/12-1)"],"solution_count":2},{"cards":[1,2,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27187251892845415,"solutions":["6/2*1*8","(6-1-2)*8","(1+8)*2+6"],"solution_count":3},{"cards":[3,8,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2759497402282391,"solutions":["(12-11)*3*8"],"solution_count":1},{"cards":[1,4,4,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.28747781885836526,"solutions":["1*4*7-4","4*4+1+7"],"solution_count":2},{"cards":[3,6,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2957501152599793,"solutions":["(11/11+3)*6","6/3+11+11"],"solution_count":2},{"cards":[1,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2962111807213544,"solutions":["(9-5)*1*6"],"solution_count":1},{"cards":[4,6,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3242695661488834,"solutions":["(12-11)*4*6"],"solution_count":1},{"cards":[1,5,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.32432309138028903,"solutions":["(8-1-5)*12","5+8+12-1","8/(5-1)*12","(12-8)*(1+5)"],"solution_count":4},{"cards":[4,5,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33675282166782405,"solutions":["(10/10+5)*4","10/5*10+4"],"solution_count":2},{"cards":[1,6,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33771406538909793,"solutions":["1*6+8+10","(10-1-6)*8","6/(10/8-1)"],"solution_count":3},{"cards":[1,7,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3458616118572659,"solutions":["1+7+7+9"],"solution_count":1}]',1772625804.0,1772625807.0,1772625987.0,'RUNNING',0,0);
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
INSERT INTO "records" VALUES(-1000000000001,5000000001,0,1,3,2.0,2.0,1,1,'{}',NULL,'[[1772625673.0,50]]',1772625782.0,739679,1);
INSERT INTO "records" VALUES(-1000000000001,5000000002,77,1,1,4.0,4.0,0,1,'{"easy":1}','[1,4,5,11]','[[1772625606.0,77]]',1772625606.0,739679,1);
INSERT INTO "records" VALUES(5000000001,5000000001,354,3,3,6.0,2.0,0,0,'{"easy":1,"medium":1,"hard":1}','[3,4,8,9]','[[1772625691.0,79],[1772625693.0,118],[1772625695.0,157]]',1772625695.0,739679,3);
INSERT INTO "records" VALUES(-1000000000017,5000000003,118,1,1,2.0,2.0,1,1,'{"medium":1}','[2,3,12,13]','[[1772625716.0,118]]',1772625716.0,739679,1);
INSERT INTO "records" VALUES(-1000000000001,5000000009,0,0,1,0.0,NULL,0,0,'{}',NULL,'[]',1772625784.0,739679,0);
INSERT INTO "records" VALUES(-1000000000003,5000000001,157,1,1,2.0,2.0,1,1,'{"hard":1}','[1,2,7,9]','[[1772625789.0,157]]',1772625789.0,739679,1);
INSERT INTO "records" VALUES(5000000002,5000000002,79,1,1,2.0,2.0,0,0,'{"easy":1}','[1,3,8,9]','[[1772625798.0,79]]',1772625798.0,739679,1);
INSERT INTO "records" VALUES(-1000000000002,5000000001,40,1,1,3.0,3.0,1,1,'{"easy":1}','[1,2,3,4]','[[1772625812.0,40]]',1772625812.0,739679,1);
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
INSERT INTO "results" VALUES(1,-1000000000001,5000000002,'match','answer','[1,4,5,11]','(11-5)*1*4',77,4.0,1,1772625606.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(2,-1000000000001,5000000001,'single','claim','[1,5,11,13]',NULL,50,2.0,1,1772625673.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(3,5000000001,5000000001,'daily','answer','[1,3,8,9]','9/3*1*8',79,2.0,0,1772625691.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(4,5000000001,5000000001,'daily','answer','[2,3,6,12]','2*3+6+12',118,2.0,0,1772625693.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(5,5000000001,5000000001,'daily','answer','[3,4,8,9]','3+4+8+9',157,2.0,0,1772625695.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(6,-1000000000017,5000000003,'single','answer','[2,3,12,13]','2+12+13-3',118,2.0,1,1772625716.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(7,-1000000000001,5000000001,'single','false_claim','[3,3,8,8]',NULL,-50,2.0,1,1772625782.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(8,-1000000000003,5000000001,'match','answer','[1,2,7,9]','2*9+7-1',157,2.0,1,1772625789.0,'{"target":24,"size":4,"lowest":1,"highest":10,"whole":false}');
INSERT INTO "results" VALUES(9,5000000002,5000000002,'daily','answer','[1,3,8,9]','9/3*1*8',79,2.0,0,1772625798.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
INSERT INTO "results" VALUES(10,-1000000000002,5000000001,'hunt','answer','[1,2,3,4]','1*2*3*4',40,3.0,1,1772625812.0,'{"target":24,"size":4,"lowest":1,"highest":13,"whole":false}');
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
INSERT INTO "runs" VALUES('daily','20516',5000000001,'{"course":"daily","key":"20516","player":{"id":5000000001,"name":"Ann"},"in_chat":true,"round":null,"position":2,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"9/3*1*8","is_capped":false},"1":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":118,"answer":"2*3+6+12","is_capped":false},"2":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":157,"answer":"3+4+8+9","is_capped":false}},"played":3,"solved":3,"points":354,"previous":{"cards":[3,4,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5640930292677513,"solutions":[],"solution_count":4},"peeked":[]}','Ann',354,3,NULL);
INSERT INTO "runs" VALUES('set','kpcsn5mj3f2v',5000000002,'{"course":"set","key":"kpcsn5mj3f2v","player":{"id":5000000002,"name":"Bob"},"in_chat":true,"round":{"id":224738730895868,"hand":{"cards":[6,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6009408480281131,"solutions":["9+10+11-6","9*10-6*11"],"solution_count":2},"time_limit":900,"dealt_at":1772625709.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":"4*6+3-3","is_capped":false}},"played":1,"solved":1,"points":0,"previous":{"cards":[3,3,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10922204942643104,"solutions":[],"solution_count":1},"peeked":[]}','Bob',0,1,224738730895868);
INSERT INTO "runs" VALUES('daily','20516',5000000002,'{"course":"daily","key":"20516","player":{"id":5000000002,"name":"Bob"},"in_chat":true,"round":{"id":245269770681480,"hand":{"cards":[2,3,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.542595471867713,"solutions":["2*3+6+12","(6-2)*3+12","2*3*6-12","(2+12-6)*3","12/2+3*6","3*12-2*6","12/2*3+6","(12-2)*3-6","(12-3)*2+6","(3+12)*2-6"],"solution_count":10},"time_limit":900,"dealt_at":1772625798.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"9/3*1*8","is_capped":false}},"played":1,"solved":1,"points":79,"previous":{"cards":[1,3,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2885478971898239,"solutions":[],"solution_count":2},"peeked":[]}','Bob',79,1,245269770681480);
INSERT INTO "runs" VALUES('practice','24-4-1-13-0',5000000001,'{"course":"practice","key":"24-4-1-13-0","player":{"id":5000000001,"name":"Ann"},"in_chat":true,"round":{"id":187297912388493,"hand":{"cards":[1,3,4,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.46456908833424804,"solutions":["3*7+4-1","4*7-1-3","(1+3)*7-4","(4-1)*7+3"],"solution_count":4},"time_limit":900,"dealt_at":1772625802.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":1,"marks":{},"played":1,"solved":0,"points":0,"previous":{"cards":[7,8,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7024318251663644,"solutions":[],"solution_count":1},"peeked":[]}','Ann',0,0,187297912388493);
INSERT INTO "runs" VALUES('race','b48d5czgddf4',5000000001,'{"course":"race","key":"b48d5czgddf4","player":{"id":5000000001,"name":"Ann"},"in_chat":true,"round":{"id":29763755506577,"hand":{"cards":[1,1,3,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.13623619455196345,"solutions":["1*1*3*8"],"solution_count":1},"time_limit":900,"dealt_at":1772625807.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[]},"position":0,"marks":{},"played":0,"solved":0,"points":0,"previous":null,"peeked":[]}','Ann',0,0,29763755506577);
CREATE TABLE seen_events (
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_seen_events PRIMARY KEY ("key")
);
INSERT INTO "seen_events" VALUES('update:500000',1772625602.0);
INSERT INTO "seen_events" VALUES('update:500001',1772625604.0);
INSERT INTO "seen_events" VALUES('update:500002',1772625606.0);
INSERT INTO "seen_events" VALUES('update:500003',1772625610.0);
INSERT INTO "seen_events" VALUES('update:500004',1772625611.0);
INSERT INTO "seen_events" VALUES('update:500005',1772625671.0);
INSERT INTO "seen_events" VALUES('update:500006',1772625673.0);
INSERT INTO "seen_events" VALUES('update:500008',1772625675.0);
INSERT INTO "seen_events" VALUES('update:500009',1772625677.0);
INSERT INTO "seen_events" VALUES('update:500010',1772625679.0);
INSERT INTO "seen_events" VALUES('update:500011',1772625681.0);
INSERT INTO "seen_events" VALUES('update:500012',1772625682.0);
INSERT INTO "seen_events" VALUES('update:500013',1772625683.0);
INSERT INTO "seen_events" VALUES('update:500014',1772625684.0);
INSERT INTO "seen_events" VALUES('update:500015',1772625685.0);
INSERT INTO "seen_events" VALUES('update:500016',1772625686.0);
INSERT INTO "seen_events" VALUES('update:500017',1772625687.0);
INSERT INTO "seen_events" VALUES('update:500018',1772625689.0);
INSERT INTO "seen_events" VALUES('update:500019',1772625691.0);
INSERT INTO "seen_events" VALUES('update:500020',1772625693.0);
INSERT INTO "seen_events" VALUES('update:500021',1772625695.0);
INSERT INTO "seen_events" VALUES('update:500022',1772625697.0);
INSERT INTO "seen_events" VALUES('update:500023',1772625698.0);
INSERT INTO "seen_events" VALUES('update:500024',1772625699.0);
INSERT INTO "seen_events" VALUES('update:500025',1772625701.0);
INSERT INTO "seen_events" VALUES('update:500026',1772625702.0);
INSERT INTO "seen_events" VALUES('update:500027',1772625704.0);
INSERT INTO "seen_events" VALUES('update:500028',1772625706.0);
INSERT INTO "seen_events" VALUES('update:500029',1772625707.0);
INSERT INTO "seen_events" VALUES('update:500030',1772625709.0);
INSERT INTO "seen_events" VALUES('update:500031',1772625714.0);
INSERT INTO "seen_events" VALUES('update:500032',1772625716.0);
INSERT INTO "seen_events" VALUES('update:500037',1772625718.0);
INSERT INTO "seen_events" VALUES('update:500035',1772625718.0);
INSERT INTO "seen_events" VALUES('update:500033',1772625718.0);
INSERT INTO "seen_events" VALUES('update:500034',1772625718.0);
INSERT INTO "seen_events" VALUES('update:500036',1772625718.0);
INSERT INTO "seen_events" VALUES('update:500038',1772625720.0);
INSERT INTO "seen_events" VALUES('update:500039',1772625780.0);
INSERT INTO "seen_events" VALUES('update:500040',1772625782.0);
INSERT INTO "seen_events" VALUES('update:500041',1772625784.0);
INSERT INTO "seen_events" VALUES('update:500042',1772625785.0);
INSERT INTO "seen_events" VALUES('update:500043',1772625785.0);
INSERT INTO "seen_events" VALUES('update:500044',1772625785.0);
INSERT INTO "seen_events" VALUES('update:500046',1772625787.0);
INSERT INTO "seen_events" VALUES('update:500045',1772625787.0);
INSERT INTO "seen_events" VALUES('update:500047',1772625789.0);
INSERT INTO "seen_events" VALUES('update:500048',1772625796.0);
INSERT INTO "seen_events" VALUES('update:500049',1772625798.0);
INSERT INTO "seen_events" VALUES('update:500050',1772625800.0);
INSERT INTO "seen_events" VALUES('update:500051',1772625802.0);
INSERT INTO "seen_events" VALUES('update:500052',1772625804.0);
INSERT INTO "seen_events" VALUES('update:500053',1772625806.0);
INSERT INTO "seen_events" VALUES('update:500054',1772625807.0);
INSERT INTO "seen_events" VALUES('update:500055',1772625809.0);
INSERT INTO "seen_events" VALUES('update:500056',1772625810.0);
INSERT INTO "seen_events" VALUES('update:500057',1772625812.0);
INSERT INTO "seen_events" VALUES('update:500058',1772625812.0);
INSERT INTO "seen_events" VALUES('update:500059',1772625812.0);
INSERT INTO "seen_events" VALUES('update:500060',1772625812.0);
CREATE TABLE set_aside (
	id INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	content TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_set_aside PRIMARY KEY (id)
);
INSERT INTO "set_aside" VALUES(1,'games','{"chat_id": -1000000000018, "topic": 0, "state": "{}", "live_cards": [1, 3, 6, 9]}',1772625720.0);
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
INSERT INTO "sets" VALUES('kpcsn5mj3f2v',5000000001,'Ann','Week 3','[{"cards":[3,3,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10922204942643104,"solutions":["4*6+3-3"],"solution_count":1},{"cards":[6,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6009408480281131,"solutions":["9+10+11-6","9*10-6*11"],"solution_count":2}]',1772625704.0,1772841600.0);
CREATE TABLE timers (
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	purpose TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, payload TEXT DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_timers PRIMARY KEY (chat_id, topic, purpose)
);
INSERT INTO "timers" VALUES(-1000000000001,0,'schedule',1772629200.0,'{}');
INSERT INTO "timers" VALUES(-1000000000018,0,'game',1772625838.0,'{}');
INSERT INTO "timers" VALUES(-1000000000001,0,'game',1772625900.0,'{}');
INSERT INTO "timers" VALUES(-1000000000003,7,'game',1772625974.0,'{}');
INSERT INTO "timers" VALUES(0,0,'race:b48d5czgddf4',1772625987.0,'{}');
INSERT INTO "timers" VALUES(-1000000000002,0,'game',1772625815.0,'{}');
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
INSERT INTO "sqlite_sequence" VALUES('outbox',53);
COMMIT;
