BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	level VARCHAR(16), 
	time_limit INTEGER NOT NULL, 
	real_deck BOOLEAN NOT NULL, 
	pictures BOOLEAN NOT NULL, 
	only_topic BIGINT, 
	bot_is_admin BOOLEAN NOT NULL, 
	is_greeted BOOLEAN NOT NULL, 
	told_anonymous TEXT NOT NULL, 
	moved_to BIGINT, clock_lead DOUBLE DEFAULT '0' NOT NULL, is_in_privacy_mode BOOLEAN DEFAULT 0 NOT NULL, run TEXT, last_game TEXT, title TEXT, recaps BOOLEAN DEFAULT 1 NOT NULL, schedules TEXT DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-1000000000001,NULL,120,1,1,NULL,0,0,'[-1000000000001]',NULL,0.0,0,NULL,'run:24:','Club',1,'[{"minute_of_day":1260,"topic":0,"unplayed_days":0,"is_paused":false,"game":"match","weekdays":[],"started_at":0.0}]');
INSERT INTO "chats" VALUES(-1000000000003,'HARD',180,0,1,7,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,'[]');
INSERT INTO "chats" VALUES(5000000001,NULL,120,0,1,NULL,0,0,'[]',NULL,0.0,0,'["race","kkbu2bdj9yfs"]','run:sprint:',NULL,1,'[]');
INSERT INTO "chats" VALUES(5000000002,NULL,120,0,1,NULL,0,0,'[]',NULL,0.0,0,'["daily","20521"]',NULL,NULL,1,'[]');
INSERT INTO "chats" VALUES(-1005,NULL,120,0,1,NULL,0,0,'[]',-1000000000030,0.0,0,NULL,NULL,NULL,1,'[]');
INSERT INTO "chats" VALUES(-1000000000030,NULL,120,0,1,NULL,0,1,'[]',NULL,0.0,0,NULL,'run:24:','Club',1,'[]');
INSERT INTO "chats" VALUES(-1000000000002,NULL,120,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,'run:24:','Club',1,'[{"minute_of_day":1110,"topic":0,"unplayed_days":0,"is_paused":false,"game":"race","weekdays":[0,4],"started_at":0.0},{"minute_of_day":540,"topic":0,"unplayed_days":0,"is_paused":false,"game":"daily","weekdays":[],"started_at":0.0}]');
INSERT INTO "chats" VALUES(-1000000000032,NULL,120,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,'[]');
INSERT INTO "chats" VALUES(-1000000000037,NULL,120,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,'[]');
INSERT INTO "chats" VALUES(-1000000000004,NULL,120,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,'[]');
CREATE TABLE classes (
	code TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	active_at DOUBLE NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('byv95pmatu3h',1592303183525421849,'3B',1773061011.0);
CREATE TABLE daily_hands (
	day INTEGER NOT NULL, 
	hands TEXT NOT NULL, drawn_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_daily_hands PRIMARY KEY (day)
);
INSERT INTO "daily_hands" VALUES(20521,'[{"cards":[1,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23319603983073955,"solutions":["1*3+9+12","(9/3-1)*12","(1+3)*9-12","(12-1)*3-9"],"solution_count":4},{"cards":[2,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4751766389910028,"solutions":["2+6+6+10","6*6-2-10","6/2*10-6"],"solution_count":3},{"cards":[6,8,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7032741786712082,"solutions":["(6+10-13)*8"],"solution_count":1}]',1773057842.0);
CREATE TABLE daily_posts (
	chat_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	topic BIGINT NOT NULL, 
	posted_at DOUBLE NOT NULL, 
	message_id BIGINT, 
	CONSTRAINT pk_daily_posts PRIMARY KEY (chat_id, day)
);
INSERT INTO "daily_posts" VALUES(-1000000000001,20521,0,1773057840.0,126);
CREATE TABLE daily_tries (
	day INTEGER NOT NULL, 
	person_id BIGINT NOT NULL, 
	points INTEGER, 
	times TEXT, begun_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_daily_tries PRIMARY KEY (day, person_id)
);
INSERT INTO "daily_tries" VALUES(20521,5000000001,NULL,NULL,1773057842.0);
INSERT INTO "daily_tries" VALUES(20521,5000000002,79,'[2.0]',1773061091.0);
CREATE TABLE day_totals (
	chat_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	person_id BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_day_totals PRIMARY KEY (chat_id, day, person_id)
);
INSERT INTO "day_totals" VALUES(-1000000000001,20521,5000000001,-50,0);
INSERT INTO "day_totals" VALUES(-1000000000003,20521,5000000001,157,1);
INSERT INTO "day_totals" VALUES(-1000000000002,20521,5000000001,40,1);
CREATE TABLE duel_posts (
	code TEXT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	message_id BIGINT, 
	inline_key TEXT, 
	language TEXT NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	CONSTRAINT pk_duel_posts PRIMARY KEY (code)
);
INSERT INTO "duel_posts" VALUES('r9mk966hxweh',-1000000000032,0,101,NULL,'en',1773233707.0);
INSERT INTO "duel_posts" VALUES('7fxkta96jdn9',4576703736916066174,0,NULL,'inline-0','en',1773233811.0);
CREATE TABLE duels (
	code TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	CONSTRAINT pk_duels PRIMARY KEY (code)
);
INSERT INTO "duels" VALUES('r9mk966hxweh','{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null}',1773233707.0);
INSERT INTO "duels" VALUES('7fxkta96jdn9','{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null}',1773233811.0);
CREATE TABLE exclusions (
	chat_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	CONSTRAINT pk_exclusions PRIMARY KEY (chat_id, person_id)
);
INSERT INTO "exclusions" VALUES(-1000000000001,5000000003);
CREATE TABLE game_players (
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	CONSTRAINT pk_game_players PRIMARY KEY (chat_id, topic, person_id)
);
INSERT INTO "game_players" VALUES(-1000000000037,0,5000000001);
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
INSERT INTO "games" VALUES(-1000000000001,0,'{"room":{"chat_id":-1000000000001,"topic":0},"starter":5000000001,"round":{"id":241443543767879,"hand":{"cards":[3,3,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.961464047315759,"solutions":["8/(3-8/3)"],"solution_count":1},"time_limit":120,"dealt_at":1773061075.0,"shown_at":1773061075.0,"message_id":131,"was_tried":true,"hints":{},"wrong_tries":{"5000000001":1,"5000000009":1},"solved_in":{},"explanations":{"5000000009":1},"drafts":{"5000000002":["8","/","("]},"benched":[5000000001],"closes_at":null,"working":""},"upcoming":[],"time_limit":120,"next_round_id":241443543767880,"next_deal_at":null,"past":[{"hand":{"cards":[1,4,5,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33307555675615047,"solutions":[],"solution_count":1},"message_id":101,"ended_at":1772625606.0,"round_id":270283695835893,"occasion":"match","seconds":4.0,"is_of_this_game":false},{"hand":{"cards":[1,5,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null,"difficulty":null,"solutions":[],"solution_count":0},"message_id":110,"ended_at":1772625687.0,"round_id":20973636809850,"occasion":"single","seconds":2.0,"is_of_this_game":false}],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"is_real_deck":true,"name":"single"}}','[3,3,8,8]');
INSERT INTO "games" VALUES(5000000001,0,'{"room":{"chat_id":5000000001,"topic":0},"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(5000000002,0,'{"room":{"chat_id":5000000002,"topic":0},"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(-1000000000030,0,'{"room":{"chat_id":-1000000000030,"topic":0},"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[{"hand":{"cards":[2,3,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.41722591833028017,"solutions":[],"solution_count":1},"message_id":null,"ended_at":1772625817.0,"round_id":73847284690056,"occasion":"single","seconds":2.0,"is_of_this_game":true}],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(-1000000000002,0,'{"room":{"chat_id":-1000000000002,"topic":0},"starter":5000000001,"round":{"id":64811259570234,"hand":{"cards":[1,2,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22562574287218595,"solutions":["1*2*3*4","(1+2+3)*4","(1+3)*(2+4)"],"solution_count":3},"time_limit":240,"dealt_at":1773061104.0,"shown_at":1773061104.0,"message_id":118,"was_tried":true,"hints":{"5000000002":1},"wrong_tries":{},"solved_in":{"5000000001":3.0},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"upcoming":[],"time_limit":240,"next_round_id":64811259570235,"next_deal_at":null,"past":[{"hand":{"cards":[3,5,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4966751522283199,"solutions":[],"solution_count":2},"message_id":103,"ended_at":1772625828.0,"round_id":89676217233794,"occasion":"single","seconds":2.0,"is_of_this_game":false},{"hand":{"cards":[1,2,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.42196909684730094,"solutions":[],"solution_count":1},"message_id":107,"ended_at":1772625835.0,"round_id":130212591022582,"occasion":"single","seconds":2.0,"is_of_this_game":false}],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"finds":[{"person_id":5000000001,"feat":"answer","expression":"1*2*3*4","seconds":3.0,"points":40,"is_capped":false,"milestone":null,"is_runner_up":false}],"announced":0,"announce_at":1773061110.0,"name":"hunt"}}','[1,2,3,4]');
INSERT INTO "games" VALUES(-1000000000003,7,'{"room":{"chat_id":-1000000000003,"topic":7},"starter":5000000001,"round":{"id":205678919018975,"hand":{"cards":[3,4,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5520299854710796,"solutions":["(9-7)*3*4","3*9+4-7","(7-4)*9-3","(4+7)*3-9"],"solution_count":4},"time_limit":180,"dealt_at":1773061104.0,"shown_at":1773061104.0,"message_id":106,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"upcoming":[],"time_limit":180,"next_round_id":205678919018976,"next_deal_at":null,"past":[{"hand":{"cards":[1,4,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5454405260795987,"solutions":[],"solution_count":1},"message_id":103,"ended_at":1773061104.0,"round_id":205678919018974,"occasion":"open_match","seconds":22.0,"is_of_this_game":true}],"mode":{"is_chosen":false,"has_other_rules":false,"length":2,"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"asked_level":null,"is_scheduled":false,"played":1,"untried_in_a_row":0,"lines":{"5000000001":{"points":157,"wins":1,"late":0}},"scores":[],"shown":[],"name":"open_match"}}','[3,4,7,9]');
INSERT INTO "games" VALUES(-1000000000004,0,'{"room":{"chat_id":-1000000000004,"topic":0},"starter":5000000003,"round":{"id":47921296903290,"hand":{"cards":[4,8,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.38933913207727255,"solutions":["(4-12/12)*8","(4+12)/8*12"],"solution_count":2},"time_limit":120,"dealt_at":1773061107.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"upcoming":[],"time_limit":120,"next_round_id":47921296903291,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"is_real_deck":false,"name":"single"}}','[4,8,12,12]');
CREATE TABLE guarded_hands (
	cards TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_guarded_hands PRIMARY KEY (cards, until)
);
INSERT INTO "guarded_hands" VALUES('[1,3,9,12]',1773187200.0);
INSERT INTO "guarded_hands" VALUES('[2,6,6,10]',1773187200.0);
INSERT INTO "guarded_hands" VALUES('[6,8,10,13]',1773187200.0);
INSERT INTO "guarded_hands" VALUES('[1,2,2,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[6,6,11,13]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[2,9,9,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[2,4,4,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[4,4,11,13]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[2,10,10,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[3,5,5,8]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[3,3,4,6]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,8,8,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[3,8,10,10]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[11,12,13,13]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,11,12,13]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,4,6,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,8,9,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[3,3,11,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,3,5,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,2,4,6]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[3,6,7,8]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,1,3,4]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,9,10,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[4,8,8,8]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,5,7,11]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[3,11,11,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[3,3,12,13]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,5,10,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[2,8,9,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[2,3,4,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,4,4,8]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[2,6,7,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[3,6,13,13]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,2,10,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[6,7,11,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[4,6,10,11]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,2,10,13]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,5,8,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[8,9,11,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,4,5,11]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,2,5,12]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,3,8,13]',1773061282.0);
INSERT INTO "guarded_hands" VALUES('[1,3,3,7]',1773061282.0);
CREATE TABLE guests (
	person_id BIGINT NOT NULL, 
	review_at DOUBLE NOT NULL, 
	CONSTRAINT pk_guests PRIMARY KEY (person_id)
);
INSERT INTO "guests" VALUES(1592303183525421849,1773665811.0);
CREATE TABLE history (
	person_id BIGINT NOT NULL, 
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
	at DOUBLE NOT NULL, was_beaten BOOLEAN DEFAULT 0 NOT NULL, rules TEXT DEFAULT '24-4-1-13-0' NOT NULL, technique VARCHAR(16), 
	CONSTRAINT pk_history PRIMARY KEY (person_id, round_id)
);
INSERT INTO "history" VALUES(5000000001,270283695835893,-1000000000001,'match','[1,4,5,11]','EASY',3.33075556756150470416e-01,0,4.0,1,0,1772625606.0,1,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000002,270283695835893,-1000000000001,'match','[1,4,5,11]','EASY',3.33075556756150470416e-01,1,4.0,0,0,1772625606.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,20973636809850,-1000000000001,'single','[1,5,11,13]',NULL,NULL,1,2.0,0,0,1772625687.0,0,'24-4-1-13-0',NULL);
INSERT INTO "history" VALUES(5000000001,182594273057314,5000000001,'daily','[1,3,8,9]','EASY',2.88547897189823876473e-01,1,2.0,0,0,1772625774.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,110136835924326,5000000001,'daily','[2,3,6,12]','MEDIUM',0.542595471867713,1,2.0,0,0,1772625776.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(5000000001,223712848673811,5000000001,'daily','[3,4,8,9]','HARD',5.64093029267751289168e-01,1,2.0,0,0,1772625778.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(5000000002,255356183801569,5000000002,'set','[3,3,4,6]','EASY',1.0922204942643104486e-01,1,2.0,0,0,1772625810.0,0,'24-4-1-13-0','CANCEL');
INSERT INTO "history" VALUES(5000000003,73847284690056,-1000000000030,'single','[2,3,12,13]','MEDIUM',4.17225918330280165502e-01,1,2.0,0,0,1772625817.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(5000000001,89676217233794,-1000000000002,'single','[3,5,10,12]','MEDIUM',4.96675152228319927161e-01,1,2.0,0,0,1772625828.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(5000000002,130212591022582,-1000000000002,'single','[1,2,8,13]','MEDIUM',4.2196909684730093959e-01,1,2.0,0,0,1772625835.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(5000000001,60120460381466,5000000001,'duel','[2,8,11,11]','EASY',2.45619739112085455623e-01,1,2.0,0,0,1773060915.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,71152648059438,5000000001,'duel','[1,3,3,7]','EASY',3.46054507046710591033e-01,1,2.0,0,0,1773060917.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(5000000001,177320348807167,5000000001,'duel','[2,7,11,12]','MEDIUM',5.41627461206532490045e-01,1,2.0,0,0,1773060919.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,104297728944795,5000000001,'duel','[1,5,10,13]','HARD',7.06463091038575519142e-01,1,2.0,0,0,1773060921.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,78276452725740,5000000001,'duel','[3,8,8,10]','EXPERT',1.03696163138684349647e+00,1,2.0,0,0,1773060923.0,0,'24-4-1-13-0','OVERSHOOT');
INSERT INTO "history" VALUES(5000000002,239146010315562,5000000002,'duel','[2,8,11,11]','EASY',2.45619739112085455623e-01,0,2.0,0,0,1773060933.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000002,80940583496553,5000000002,'duel','[1,3,3,7]','EASY',3.46054507046710591033e-01,0,2.0,0,0,1773060935.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(5000000002,247608599012394,5000000002,'duel','[2,7,11,12]','MEDIUM',5.41627461206532490045e-01,0,2.0,0,0,1773060937.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000002,80166268592592,5000000002,'duel','[1,5,10,13]','HARD',7.06463091038575519142e-01,0,2.0,0,0,1773060939.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000002,163066365867829,5000000002,'duel','[3,8,8,10]','EXPERT',1.03696163138684349647e+00,0,2.0,0,0,1773060941.0,0,'24-4-1-13-0','OVERSHOOT');
INSERT INTO "history" VALUES(5000000001,170377468833542,5000000001,'sprint','[1,1,5,5]','EASY',1.60849939132212294001e-01,1,2.0,0,0,1773060947.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(1592303183525421849,170113611863926,1592303183525421849,'practice','[1,2,4,12]','EASY',1.44086651694407597013e-01,1,0.0,0,0,1773061011.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(3666454296823859871,197260222532244,3666454296823859871,'set','[2,3,4,12]','EASY',2.69785356160639366862e-01,1,0.0,0,0,1773061011.0,0,'24-4-1-13-0','CANCEL');
INSERT INTO "history" VALUES(5000000002,187488717138012,5000000002,'daily','[1,3,9,12]','EASY',2.33196039830739554332e-01,1,2.0,0,0,1773061093.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(5000000001,74462893655664,5000000001,'practice','[2,2,9,10]','EXPERT',9.95120000275014238155e-01,0,2.0,0,0,1773061097.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(5000000001,205678919018974,-1000000000003,'open_match','[1,4,6,9]','HARD',5.45440526079598697606e-01,1,2.0,0,0,1773061104.0,0,'24-4-1-10-0','FACTORS');
CREATE TABLE honours (
	chat_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	honour VARCHAR(16) NOT NULL, 
	points INTEGER NOT NULL, 
	last_day INTEGER NOT NULL, 
	CONSTRAINT pk_honours PRIMARY KEY (chat_id, period, person_id)
);
INSERT INTO "honours" VALUES(-1000000000001,'2026-W10',5000000002,'CHAMPION',77,739683);
INSERT INTO "honours" VALUES(-1000000000001,'2026-W10',5000000001,'PODIUM',50,739683);
INSERT INTO "honours" VALUES(-1000000000002,'2026-W10',5000000001,'CHAMPION',118,739683);
INSERT INTO "honours" VALUES(-1000000000002,'2026-W10',5000000002,'CHAMPION',118,739683);
CREATE TABLE league_entries (
	chat_id BIGINT NOT NULL, 
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_league_entries PRIMARY KEY (chat_id)
);
INSERT INTO "league_entries" VALUES(-1000000000001,'8uazxqpxp7kj',0);
INSERT INTO "league_entries" VALUES(-1000000000002,'8uazxqpxp7kj',1);
CREATE TABLE league_results (
	chat_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	person_id BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_league_results PRIMARY KEY (chat_id, day, person_id)
);
INSERT INTO "league_results" VALUES(-1000000000001,20516,5000000001,354);
INSERT INTO "league_results" VALUES(-1000000000002,20521,5000000002,79);
CREATE TABLE members (
	chat_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (chat_id, person_id)
);
INSERT INTO "members" VALUES(-1000000000001,5000000001,1773057840.0);
INSERT INTO "members" VALUES(-1000000000001,5000000002,1772625606.0);
INSERT INTO "members" VALUES(-1000000000030,5000000003,1772625817.0);
INSERT INTO "members" VALUES(-1000000000002,5000000001,1773061107.0);
INSERT INTO "members" VALUES(-1000000000002,5000000002,1772625835.0);
INSERT INTO "members" VALUES(-1000000000001,5000000009,1773061079.0);
INSERT INTO "members" VALUES(-1000000000003,5000000001,1773061084.0);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	message TEXT NOT NULL, 
	queued_at DOUBLE NOT NULL, 
	tag BIGINT
);
INSERT INTO "outbox" VALUES(102,-1000000000004,0,'{"html":"🃏 Make 24 from <code>4 8 12 12</code>\nMedium · 120 s","kind":"deal","keyboard":[[{"label":"4","data":"key:47921296903290:4","url":null,"web_app":null,"query":null},{"label":"8","data":"key:47921296903290:8","url":null,"web_app":null,"query":null},{"label":"12","data":"key:47921296903290:12","url":null,"web_app":null,"query":null},{"label":"12","data":"key:47921296903290:12","url":null,"web_app":null,"query":null}],[{"label":"+","data":"key:47921296903290:+","url":null,"web_app":null,"query":null},{"label":"−","data":"key:47921296903290:-","url":null,"web_app":null,"query":null},{"label":"×","data":"key:47921296903290:*","url":null,"web_app":null,"query":null},{"label":"÷","data":"key:47921296903290:/","url":null,"web_app":null,"query":null}],[{"label":"(","data":"key:47921296903290:(","url":null,"web_app":null,"query":null},{"label":")","data":"key:47921296903290:)","url":null,"web_app":null,"query":null},{"label":"⌫","data":"key:47921296903290:<","url":null,"web_app":null,"query":null},{"label":"Hint","data":"key:47921296903290:hint","url":null,"web_app":null,"query":null}]],"reply_to":null,"edits":null,"edits_inline":null,"reaction":null,"answered_at":null,"subject":null,"job":{"cards":[4,8,12,12],"target":24,"name":"picture"}}',1773061107.0,47921296903290);
INSERT INTO "outbox" VALUES(103,-1000000000004,0,'{"html":"","kind":"reply","keyboard":[],"reply_to":101,"edits":null,"edits_inline":null,"reaction":null,"answered_at":null,"subject":null,"job":{"cards":[1,2,3,4,5],"target":24,"language":"en","hide":true,"whole":false,"hints":0,"answer":null,"name":"big_hand"}}',1773061107.0,NULL);
INSERT INTO "outbox" VALUES(104,-1000000000004,0,'{"html":"","kind":"reply","keyboard":[],"reply_to":102,"edits":null,"edits_inline":null,"reaction":null,"answered_at":null,"subject":null,"job":{"target":36,"language":"en","deck":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"name":"odds"}}',1773061107.0,NULL);
CREATE TABLE peeks (
	person_id BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	round_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_peeks PRIMARY KEY (person_id, cards, target, round_id)
);
INSERT INTO "peeks" VALUES(5000000001,'[2,2,9,10]',24,74462893655664,1773061097.0);
INSERT INTO "peeks" VALUES(5000000002,'[1,2,3,4]',24,64811259570234,1773061105.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4,5]',21,0,1773061107.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4,5]',22,0,1773061107.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4,5]',23,0,1773061107.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4,5]',24,0,1773061107.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4,5]',25,0,1773061107.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4,5]',26,0,1773061107.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4,5]',27,0,1773061107.0);
CREATE TABLE people (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	named_at DOUBLE NOT NULL, 
	is_named BOOLEAN NOT NULL, 
	mu DOUBLE, 
	sigma DOUBLE, 
	rating INTEGER, 
	streak TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(5000000001,'Ann',1772625604.0,0,2.23646105068595026912e+01,8.06590141354368,927,'{"length":1,"last_day":20516,"begun_at":1772625772.0,"time_zone":"UTC"}');
INSERT INTO "people" VALUES(5000000002,'Bob',1772625606.0,1,2.76353894931404973087e+01,8.06590141354368,1138,'{"length":1,"last_day":20521,"begun_at":1773061091.0,"time_zone":"UTC"}');
INSERT INTO "people" VALUES(5000000003,'Cat',1772625817.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "people" VALUES(1592303183525421849,'Teacher',1773061011.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "people" VALUES(3666454296823859871,'Li',1773061011.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "people" VALUES(1393804098388174379,'Ama',1773061011.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "people" VALUES(5000000009,'Admin',1773061079.0,0,NULL,NULL,NULL,NULL);
CREATE TABLE period_endings (
	chat_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	is_told BOOLEAN NOT NULL, 
	begun_at DOUBLE NOT NULL, due_at DOUBLE, 
	CONSTRAINT pk_period_endings PRIMARY KEY (chat_id, period)
);
INSERT INTO "period_endings" VALUES(-1000000000001,'2026-W10',0,1772625606.0,NULL);
INSERT INTO "period_endings" VALUES(-1000000000001,'2026-03',0,1772625606.0,1774951200.0);
INSERT INTO "period_endings" VALUES(-1000000000030,'2026-03',0,1772625817.0,1774951200.0);
INSERT INTO "period_endings" VALUES(-1000000000030,'2026-W10',0,1772625817.0,NULL);
INSERT INTO "period_endings" VALUES(-1000000000002,'2026-W10',0,1772625828.0,NULL);
INSERT INTO "period_endings" VALUES(-1000000000002,'2026-03',0,1772625828.0,1774951200.0);
INSERT INTO "period_endings" VALUES(-1000000000001,'2026-W11',0,1773061077.0,1773597600.0);
INSERT INTO "period_endings" VALUES(-1000000000003,'2026-W11',0,1773061084.0,1773597600.0);
INSERT INTO "period_endings" VALUES(-1000000000003,'2026-03',0,1773061084.0,1774951200.0);
INSERT INTO "period_endings" VALUES(-1000000000002,'2026-W11',0,1773061107.0,1773597600.0);
CREATE TABLE period_totals (
	chat_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_period_totals PRIMARY KEY (chat_id, period, person_id)
);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W10',5000000002,77,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-03',5000000002,77,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W10',5000000001,50,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-03',5000000001,0,1);
INSERT INTO "period_totals" VALUES(-1000000000030,'2026-03',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000030,'2026-W10',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-W10',5000000001,118,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-03',5000000001,158,2);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-W10',5000000002,118,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-03',5000000002,118,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W11',5000000001,-50,0);
INSERT INTO "period_totals" VALUES(-1000000000003,'2026-W11',5000000001,157,1);
INSERT INTO "period_totals" VALUES(-1000000000003,'2026-03',5000000001,157,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-W11',5000000001,40,1);
CREATE TABLE practice_plans (
	person_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	"plan" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_practice_plans PRIMARY KEY (person_id, "key")
);
INSERT INTO "practice_plans" VALUES(1592303183525421849,'24-4-1-13-0','{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null,"pool":[],"owed":[],"returned_at":0,"technique":null,"skill":{"value":0.4414289564368718,"hands":1},"recent":[[1,2,4,12]]}',1773061011.0);
INSERT INTO "practice_plans" VALUES(5000000001,'24-4-1-13-0','{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null,"pool":[],"owed":[{"hand":{"cards":[2,2,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9951200002750142,"solutions":["(9-2)*2+10"],"solution_count":1},"due":6}],"returned_at":0,"technique":null,"skill":{"value":1.016611461941706,"hands":11},"recent":[[1,4,5,11],[1,5,11,13],[1,3,8,9],[2,3,6,12],[3,4,8,9],[3,5,10,12],[2,8,11,11],[1,3,3,7],[2,7,11,12],[1,5,10,13],[3,8,8,10],[1,1,5,5],[2,2,9,10]]}',1773061097.0);
CREATE TABLE profiles (
	id BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	recent_hands TEXT NOT NULL, 
	language TEXT, 
	chosen_over TEXT, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES(-1000000000001,'24-4-1-13-0','Asia/Shanghai','[[1,4,5,11],[1,5,11,13],[3,3,8,8]]','en',NULL);
INSERT INTO "profiles" VALUES(-1000000000003,'24-4-1-10-0','UTC','[[1,4,6,9],[3,4,7,9]]','zh','.*');
INSERT INTO "profiles" VALUES(5000000001,'24-4-1-13-0','UTC','[[1,1,5,5],[1,8,8,11],[4,5,6,6],[3,6,7,7],[3,8,8,12],[3,7,13,13],[2,7,8,8],[1,4,4,9],[2,8,10,11],[2,8,12,13],[4,5,6,8],[1,2,4,9],[2,10,11,13],[1,7,9,11],[1,9,10,13],[3,7,9,12],[3,4,6,9],[3,5,8,9],[6,7,10,12],[3,4,9,13],[1,2,9,11],[2,6,9,10],[3,5,11,12],[5,7,10,13],[7,9,10,11],[3,5,7,11],[4,5,8,11],[7,9,11,12],[2,5,8,12],[5,7,11,13],[8,10,12,13],[4,9,10,12],[2,5,12,13],[1,4,7,11],[1,6,11,13],[5,5,7,10],[4,5,7,10],[2,2,3,5],[1,5,8,13],[4,4,6,11],[7,10,11,13],[3,4,4,10],[1,3,9,10],[4,5,9,12],[1,2,8,10],[7,8,8,13],[3,6,7,10],[4,7,8,10],[7,10,12,13],[5,6,8,13]]','en',NULL);
INSERT INTO "profiles" VALUES(5000000002,'24-4-1-13-0','UTC','[]','en','.*');
INSERT INTO "profiles" VALUES(-1000000000030,'24-4-1-13-0','UTC','[[2,3,12,13]]','en',NULL);
INSERT INTO "profiles" VALUES(-1000000000002,'24-4-1-13-0','UTC','[[3,8,10,10],[11,12,13,13],[1,3,3,12],[1,11,12,13],[1,6,8,12],[1,4,6,12],[1,8,9,12],[1,6,12,12],[3,3,11,12],[1,3,5,12],[1,6,6,11],[1,2,4,6],[3,6,7,8],[1,2,11,12],[1,1,3,4],[10,11,11,12],[1,9,10,12],[4,8,8,8],[1,4,7,12],[1,5,7,11],[3,11,11,12],[1,10,11,12],[3,3,12,13],[1,5,10,12],[1,4,7,13],[2,8,9,12],[3,8,12,13],[2,3,4,12],[1,4,4,8],[3,8,11,12],[2,6,7,12],[3,6,13,13],[3,8,10,11],[1,2,10,12],[6,7,11,12],[1,3,8,12],[4,6,10,11],[7,8,11,12],[1,2,10,13],[1,5,8,12],[1,6,8,8],[8,9,11,12],[1,4,5,11],[3,4,11,12],[1,2,5,12],[1,3,8,13],[4,8,10,10],[1,3,3,7],[10,11,12,13],[1,2,3,4]]','en',NULL);
INSERT INTO "profiles" VALUES(-1000000000032,'24-4-1-13-0','UTC','[[2,8,11,11],[1,3,3,7],[2,7,11,12],[1,5,10,13],[3,8,8,10]]','en',NULL);
INSERT INTO "profiles" VALUES(1592303183525421849,'24-4-1-13-0','UTC','[[4,6,11,12],[2,3,3,6],[1,1,3,5],[1,2,4,5],[1,4,8,11],[6,7,12,13],[3,6,11,12],[7,8,10,13],[3,6,8,9],[9,11,13,13],[1,7,8,11],[1,3,5,9],[3,4,5,5],[4,5,10,11],[4,8,9,10],[1,6,10,13],[6,6,7,9],[2,2,7,8],[4,7,11,12],[2,3,4,7],[2,3,4,13],[2,4,4,6],[4,5,10,12],[5,8,9,11],[1,7,10,13],[1,8,10,11],[1,2,6,10],[6,11,12,13],[1,4,10,12],[3,6,8,13],[1,6,11,12],[4,5,6,10],[3,5,7,8],[4,8,9,12],[2,6,8,9],[3,4,6,9],[2,8,10,13],[4,7,8,12],[6,10,10,13],[4,5,6,13],[2,3,5,10],[2,3,7,13],[3,4,9,13],[2,7,12,13],[5,6,6,8],[6,6,6,10],[5,6,7,9],[6,8,9,10],[2,4,10,11],[2,2,11,11]]',NULL,NULL);
INSERT INTO "profiles" VALUES(-1000000000037,'24-4-1-13-0','UTC','[[2,2,6,8]]','en',NULL);
INSERT INTO "profiles" VALUES(-1000000000004,'24-4-1-13-0','UTC','[[4,8,12,12]]','en',NULL);
INSERT INTO "profiles" VALUES(5000000003,'24-4-1-13-0','UTC','[]','en',NULL);
CREATE TABLE pupils (
	person_id BIGINT NOT NULL, 
	class_code TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	CONSTRAINT pk_pupils PRIMARY KEY (person_id)
);
INSERT INTO "pupils" VALUES(3666454296823859871,'byv95pmatu3h','08bedbac3f36fd41a2ec1c56a296bbebf62cbb9ee23a7214235d72ff9b04f2cf');
INSERT INTO "pupils" VALUES(1393804098388174379,'byv95pmatu3h','a9ed439795b69891ada3771f4935a339ba30de7c8ecb44ced8458f7d638b4afb');
CREATE TABLE races (
	code TEXT NOT NULL, 
	chat_id BIGINT, 
	topic BIGINT NOT NULL, 
	starter_id BIGINT, 
	minutes INTEGER NOT NULL, 
	level VARCHAR(16), 
	hands TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	phase VARCHAR(16) NOT NULL, 
	has_other_rules BOOLEAN NOT NULL, 
	is_scheduled BOOLEAN NOT NULL, waits_for_host BOOLEAN DEFAULT 0 NOT NULL, is_locked BOOLEAN DEFAULT 0 NOT NULL, next_code TEXT, class_code TEXT, course TEXT DEFAULT 'race' NOT NULL, 
	CONSTRAINT pk_races PRIMARY KEY (code)
);
INSERT INTO "races" VALUES('r9mk966hxweh',NULL,0,NULL,2880,NULL,'[{"cards":[2,8,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24561973911208546,"solutions":["(11/11+2)*8"],"solution_count":1},{"cards":[1,3,3,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3460545070467106,"solutions":["1*3*7+3"],"solution_count":1},{"cards":[2,7,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5416274612065325,"solutions":["(11-2-7)*12","(11-7)/2*12","12/2+7+11","(7+11)*2-12"],"solution_count":4},{"cards":[1,5,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7064630910385755,"solutions":["10/5*(13-1)"],"solution_count":1},{"cards":[3,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0369616313868435,"solutions":["(8*10-8)/3"],"solution_count":1}]',1773060907.0,1773060907.0,1773060941.0,'OVER',0,0,0,0,NULL,NULL,'duel');
INSERT INTO "races" VALUES('93se8u2h5wn9',NULL,0,NULL,3,NULL,'[{"cards":[1,1,5,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1608499391322123,"solutions":["1*5*5-1","(5-1)*(1+5)"],"solution_count":2},{"cards":[1,8,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.16400314044102715,"solutions":["(11-8)*1*8"],"solution_count":1},{"cards":[4,5,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.19446478078207002,"solutions":["(6-5)*4*6","(6/6+5)*4"],"solution_count":2},{"cards":[3,6,7,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24893999470987832,"solutions":["(7/7+3)*6","(7+7-6)*3"],"solution_count":2},{"cards":[3,8,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2959015645068956,"solutions":["(3-8/8)*12","12/3*8-8"],"solution_count":2},{"cards":[3,7,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3232130828082659,"solutions":["(13/13+7)*3"],"solution_count":1},{"cards":[2,7,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.32454536281491103,"solutions":["(2+8-7)*8","(7-8/2)*8","(7*8-8)/2"],"solution_count":3},{"cards":[1,4,4,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3710358179400465,"solutions":["4*4+9-1","(1+9-4)*4"],"solution_count":2},{"cards":[2,8,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3945864173211839,"solutions":["(2+11-10)*8","2*11+10-8","(11-8)*(10-2)","(10-8)*11+2","10/2+8+11"],"solution_count":5},{"cards":[2,8,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4139282810758823,"solutions":["(2+13-12)*8"],"solution_count":1},{"cards":[4,5,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5016580710032489,"solutions":["(4+5-6)*8"],"solution_count":1},{"cards":[1,2,4,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5285439919081711,"solutions":["(9-1-2)*4","(4+9-1)*2","(1+9)*2+4"],"solution_count":3},{"cards":[2,10,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5611193349260928,"solutions":["(10+13-11)*2","(13-11)*(2+10)"],"solution_count":2},{"cards":[1,7,9,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6010012274606962,"solutions":["(9-7)*(1+11)"],"solution_count":1},{"cards":[1,9,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6105470338412659,"solutions":["(13-10)*(9-1)"],"solution_count":1},{"cards":[3,7,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.627024164252464,"solutions":["3*7+12-9","(7-3)*9-12","(12-9)*7+3","(12-7)*3+9"],"solution_count":4},{"cards":[3,4,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6843179497964517,"solutions":["(3+9-6)*4","(6-4)*(3+9)"],"solution_count":2},{"cards":[3,5,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6927808359196519,"solutions":["3*9+5-8","(8-5)*9-3"],"solution_count":2},{"cards":[6,7,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7348120191061697,"solutions":["6/(10-7)*12","12/6*7+10","7*12-6*10"],"solution_count":3},{"cards":[3,4,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7614221673881736,"solutions":["(4+13-9)*3"],"solution_count":1},{"cards":[1,2,9,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7630166292483258,"solutions":["(1+2)*11-9"],"solution_count":1},{"cards":[2,6,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7803890422130614,"solutions":["(9-6)*(10-2)","(9-10/2)*6"],"solution_count":2},{"cards":[3,5,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7922529214007636,"solutions":["(11-5)/3*12"],"solution_count":1},{"cards":[5,7,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7966564003711801,"solutions":["(10-7)*(13-5)"],"solution_count":1},{"cards":[7,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7977998416363944,"solutions":["(11-9)*7+10","(10-7)*11-9"],"solution_count":2},{"cards":[3,5,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.798014575893174,"solutions":["(7-3)*(11-5)","(7*11-5)/3"],"solution_count":2},{"cards":[4,5,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8027065225825044,"solutions":["(8-4)*(11-5)","(4+11)/5*8"],"solution_count":2},{"cards":[7,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8047286574469261,"solutions":["(11-7)*9-12","(7+11)/9*12"],"solution_count":2},{"cards":[2,5,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8086993949232606,"solutions":["(2*5-8)*12","(2+8)/5*12"],"solution_count":2},{"cards":[5,7,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8263249815823134,"solutions":["(13-11)*(5+7)"],"solution_count":1},{"cards":[8,10,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8317036289540739,"solutions":["10/(13-8)*12"],"solution_count":1},{"cards":[4,9,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8317036289540739,"solutions":["10/(9-4)*12"],"solution_count":1},{"cards":[2,5,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.834062047110079,"solutions":["12/2+5+13","(5+13)*2-12"],"solution_count":2},{"cards":[1,4,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8423376327468906,"solutions":["(1+4)*7-11"],"solution_count":1},{"cards":[1,6,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8552171879913586,"solutions":["(11*13+1)/6"],"solution_count":1},{"cards":[5,5,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.859887793966976,"solutions":["10/5*(5+7)"],"solution_count":1},{"cards":[4,5,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8793435907859832,"solutions":["(7-5)*10+4"],"solution_count":1},{"cards":[2,2,3,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8799311674645993,"solutions":["(2*5-2)*3"],"solution_count":1},{"cards":[1,5,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8888680810399243,"solutions":["(13-8)*5-1"],"solution_count":1},{"cards":[4,4,6,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8943398920018754,"solutions":["(11-6)*4+4"],"solution_count":1},{"cards":[7,10,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9002343492741407,"solutions":["(13-11)*7+10"],"solution_count":1},{"cards":[3,4,4,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.905137699973684,"solutions":["(10-3)*4-4"],"solution_count":1},{"cards":[1,3,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9387067568876235,"solutions":["(1+10)*3-9"],"solution_count":1},{"cards":[4,5,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9448123517050087,"solutions":["12/4*5+9","5*12-4*9"],"solution_count":2},{"cards":[1,2,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9456641002750144,"solutions":["(8-1)*2+10"],"solution_count":1},{"cards":[7,8,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9505366077425419,"solutions":["(8+13)/7*8"],"solution_count":1},{"cards":[3,6,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9889122833147157,"solutions":["6/3*7+10"],"solution_count":1},{"cards":[4,7,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0086777232781974,"solutions":["8/4*7+10"],"solution_count":1},{"cards":[7,10,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0414148073957799,"solutions":["(7+13)/10*12"],"solution_count":1},{"cards":[5,6,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0624625609456113,"solutions":["(5+13)/6*8"],"solution_count":1}]',1773060945.0,1773060945.0,1773060949.0,'OVER',0,0,0,0,NULL,NULL,'sprint');
INSERT INTO "races" VALUES('gcswc7xh72z2',NULL,0,1592303183525421849,3,NULL,'[{"cards":[2,11,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.06467188396318047,"solutions":["2*12+11-11"],"solution_count":1},{"cards":[2,12,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.06892547829828555,"solutions":["2*12+13-13"],"solution_count":1},{"cards":[2,8,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24561973911208546,"solutions":["(11/11+2)*8"],"solution_count":1},{"cards":[1,2,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2483200896484241,"solutions":["(5-2)*1*8","(1+5)/2*8","(5-1)*(8-2)","(5+8-1)*2"],"solution_count":4},{"cards":[1,10,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24972396242077322,"solutions":["(1+11-10)*12","(12-10)*(1+11)"],"solution_count":2},{"cards":[2,4,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26975252402528904,"solutions":["(5-4)*2*12","(5-2)*4+12","(5-2)*(12-4)"],"solution_count":3},{"cards":[3,5,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2859316673077215,"solutions":["(6-5)*3*8","6/(5-3)*8","(5-6/3)*8"],"solution_count":3},{"cards":[3,5,5,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3086829126482543,"solutions":["(5/5+3)*6","(5+5)*3-6"],"solution_count":2},{"cards":[4,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3227277740168473,"solutions":["(9-8)*4*6","8/4*9+6","9*(4-8/6)"],"solution_count":3},{"cards":[3,6,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3326593648802429,"solutions":["(10/10+3)*6","10*(3-6/10)"],"solution_count":2},{"cards":[1,6,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3523793136654543,"solutions":["(9-1-6)*12","(1+12-9)*6","12/(9/6-1)","6/(1-9/12)"],"solution_count":4},{"cards":[1,4,4,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3710358179400465,"solutions":["4*4+9-1","(1+9-4)*4"],"solution_count":2},{"cards":[1,5,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.42553541999275674,"solutions":["5+10+10-1"],"solution_count":1},{"cards":[3,3,4,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4378260598740745,"solutions":["(3+9-4)*3","3*4+3+9","(9/3+3)*4"],"solution_count":3},{"cards":[5,5,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.46966852246947804,"solutions":["5*5+9-10"],"solution_count":1},{"cards":[1,11,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.47069481166707383,"solutions":["(13-11)*(1+11)","11*(1+13/11)"],"solution_count":2},{"cards":[4,5,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.478438943153912,"solutions":["5+10+13-4"],"solution_count":1},{"cards":[2,4,4,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4856690658463878,"solutions":["(13-4/4)*2","(4*13-4)/2"],"solution_count":2},{"cards":[1,3,5,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5800708751248103,"solutions":["(7-3)*(1+5)","(3-1)*(5+7)"],"solution_count":2},{"cards":[3,7,9,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5880936810635621,"solutions":["7+9+11-3","(11-7)*(9-3)"],"solution_count":2},{"cards":[2,6,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5895959703952292,"solutions":["6/2+9+12","2*9+12-6","(6-2)*9-12","(12-9)*(2+6)","12/(2-9/6)"],"solution_count":5},{"cards":[3,4,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6037688788204946,"solutions":["(8-4)*3+12","(4+12-8)*3","3*12-4-8","12/3*4+8","4*12-3*8","(4+8)*3-12"],"solution_count":6},{"cards":[4,5,5,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6062820299442773,"solutions":["4*5+9-5","(9-5)*5+4"],"solution_count":2},{"cards":[3,4,9,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.607933051546724,"solutions":["(11-9)*3*4","(9*11-3)/4"],"solution_count":2},{"cards":[1,2,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6088648843523529,"solutions":["2*10+5-1","10/2*5-1"],"solution_count":2},{"cards":[2,3,3,3],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.611760242841166,"solutions":["(2+3+3)*3","(3*3+3)*2"],"solution_count":2},{"cards":[5,7,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6344909149749974,"solutions":["(5+7-9)*8","5*8-7-9"],"solution_count":2},{"cards":[2,5,7,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6385467172426477,"solutions":["2*13+5-7","(7-5)*13-2","5*7+2-13","(5*7+13)/2"],"solution_count":4},{"cards":[6,7,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7129246245114644,"solutions":["(7+8-11)*6","(7+11)/6*8"],"solution_count":2},{"cards":[2,3,3,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7362279898977075,"solutions":["3*10-2*3","(10/2+3)*3"],"solution_count":2},{"cards":[1,2,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7512193965410731,"solutions":["2*7+11-1"],"solution_count":1},{"cards":[7,8,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7543813078245255,"solutions":["9/(10-7)*8"],"solution_count":1},{"cards":[2,5,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.834062047110079,"solutions":["12/2+5+13","(5+13)*2-12"],"solution_count":2},{"cards":[1,6,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8552171879913586,"solutions":["(11*13+1)/6"],"solution_count":1},{"cards":[5,5,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.859887793966976,"solutions":["10/5*(5+7)"],"solution_count":1},{"cards":[5,7,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8891139674241776,"solutions":["(10-8)*(5+7)"],"solution_count":1},{"cards":[2,2,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.924244040948514,"solutions":["11*(2+2/11)"],"solution_count":1},{"cards":[5,8,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9619353550981261,"solutions":["5*9-8-13"],"solution_count":1},{"cards":[2,4,7,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9625703972877773,"solutions":["(7+7)*2-4"],"solution_count":1},{"cards":[7,8,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0535832854291545,"solutions":["(10+11)/7*8"],"solution_count":1}]',1773061011.0,1773104211.0,1773061011.0,'OVER',0,0,1,0,'ydjhk7pxktvz',NULL,'race');
INSERT INTO "races" VALUES('ydjhk7pxktvz',NULL,0,1592303183525421849,3,NULL,'[{"cards":[4,6,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10518112920882844,"solutions":["4*6+11-11","6+11+11-4"],"solution_count":2},{"cards":[1,2,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1432552346674763,"solutions":["(6-2)*1*6","(6+6)*1*2","(6/2+1)*6","(1+2)*6+6"],"solution_count":4},{"cards":[1,2,3,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.14764497968043366,"solutions":["(2-1)*3*8","(1+3)*(8-2)","(1+3+8)*2","8/(1-2/3)"],"solution_count":4},{"cards":[4,5,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.19446478078207002,"solutions":["(6-5)*4*6","(6/6+5)*4"],"solution_count":2},{"cards":[1,6,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.21765817110921987,"solutions":["(11-7)*1*6","1*6+7+11","(6-1)*7-11"],"solution_count":3},{"cards":[1,2,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22562574287218595,"solutions":["1*2*3*4","(1+2+3)*4","(1+3)*(2+4)"],"solution_count":3},{"cards":[1,2,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24175758063845776,"solutions":["(2-1)*11+13"],"solution_count":1},{"cards":[3,6,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3056325333551145,"solutions":["(12/12+3)*6","(6-12/3)*12","(12-6)/3*12","(6-3)*12-12"],"solution_count":4},{"cards":[3,12,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3102148775226794,"solutions":["(3+12-13)*12"],"solution_count":1},{"cards":[4,6,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3242695661488834,"solutions":["(12-11)*4*6"],"solution_count":1},{"cards":[4,8,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.338813649127944,"solutions":["(4-11/11)*8","8/4+11+11"],"solution_count":2},{"cards":[1,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.35459028535777837,"solutions":["(1+10-8)*8"],"solution_count":1},{"cards":[1,8,9,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3842251588319617,"solutions":["(1+11-9)*8","(11-8)*(9-1)","9/(11/8-1)"],"solution_count":3},{"cards":[1,2,2,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.39813035818690257,"solutions":["(7-1)*2*2","(2+2)*(7-1)"],"solution_count":2},{"cards":[1,3,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.40712547517772646,"solutions":["3+9+13-1"],"solution_count":1},{"cards":[1,2,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.42196909684730094,"solutions":["1+2+8+13"],"solution_count":1},{"cards":[1,6,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.42541559092795933,"solutions":["(1+9-6)*6"],"solution_count":1},{"cards":[5,7,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4448715609649316,"solutions":["5+13+13-7"],"solution_count":1},{"cards":[1,3,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4551374687120636,"solutions":["(7-1-3)*8","3/(1-7/8)"],"solution_count":2},{"cards":[4,5,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4782881996449595,"solutions":["(5+10-9)*4","(9-5)*(10-4)"],"solution_count":2},{"cards":[2,6,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.49957752602760735,"solutions":["6+8+12-2","8/(6-2)*12","(6-8/2)*12","(8-2)*6-12","(12-6)/2*8","(2*8-12)*6","6*8-2*12"],"solution_count":7},{"cards":[2,4,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5142983840595203,"solutions":["2*4+8+8","(8-4)*(8-2)","(4-2)*8+8","(8+8-4)*2","4/2*8+8"],"solution_count":5},{"cards":[3,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.525188226810349,"solutions":["(9+10-11)*3","9/3+10+11"],"solution_count":2},{"cards":[2,3,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5305508775392299,"solutions":["6/3*2*6","(6/3+2)*6","(6-3)*(2+6)","(2+3)*6-6","(3*6-6)*2","(3+6)*2+6"],"solution_count":6},{"cards":[5,6,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5314016433386783,"solutions":["(5+10-11)*6","(10-6)*(11-5)"],"solution_count":2},{"cards":[4,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5509453408058016,"solutions":["(4+9-11)*12","4/(11-9)*12","12/4*11-9"],"solution_count":3},{"cards":[2,9,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.553045928919375,"solutions":["(13-2-9)*12","(13-9)/2*12"],"solution_count":2},{"cards":[1,4,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5740079079205995,"solutions":["(8-4)*(1+5)","(5-1)*4+8"],"solution_count":2},{"cards":[6,9,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5932143599836963,"solutions":["6/(12-9)*12","(9-6)*12-12","(6+12)/9*12"],"solution_count":3},{"cards":[2,5,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5956205137700742,"solutions":["5+10+11-2","10/5+2*11","10/5*11+2"],"solution_count":3},{"cards":[5,11,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.62699121911344,"solutions":["12/(11-5)*12","(11*12-12)/5"],"solution_count":2},{"cards":[1,3,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6485221267019866,"solutions":["3*12-1-11","(1+11)*3-12"],"solution_count":2},{"cards":[2,5,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6598043482279146,"solutions":["2*11+7-5","(7-5)*11+2","(5*11-7)/2"],"solution_count":3},{"cards":[4,5,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6968430215416794,"solutions":["4*5+11-7","(11-7)*5+4"],"solution_count":2},{"cards":[3,5,6,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7166467547092421,"solutions":["3*6+11-5","(11-5)*3+6","(3*5-11)*6"],"solution_count":3},{"cards":[5,7,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7471716592689258,"solutions":["(9-7)*(5+7)"],"solution_count":1},{"cards":[3,6,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.750671111714273,"solutions":["(6+10-8)*3"],"solution_count":1},{"cards":[4,10,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.771854604944119,"solutions":["(12-10)*10+4"],"solution_count":1},{"cards":[2,5,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8236396746777688,"solutions":["(11-5)/2*8","(5+11)*2-8"],"solution_count":2},{"cards":[6,9,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8393752004274715,"solutions":["(13-11)*9+6"],"solution_count":1}]',1773061011.0,1773104211.0,1773104391.0,'LOBBY',0,0,1,0,NULL,NULL,'race');
INSERT INTO "races" VALUES('xrmbbr5wf3rv',NULL,0,1592303183525421849,3,NULL,'[{"cards":[1,6,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.014490144843708141,"solutions":["1*6+6+12","(6/6+1)*12","1*6*6-12"],"solution_count":3},{"cards":[1,1,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1424411468940709,"solutions":["(6-1-1)*6","(1+1)*(6+6)"],"solution_count":2},{"cards":[1,12,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1432880075929414,"solutions":["(1+13-12)*12"],"solution_count":1},{"cards":[1,2,3,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.14764497968043366,"solutions":["(2-1)*3*8","(1+3)*(8-2)","(1+3+8)*2","8/(1-2/3)"],"solution_count":4},{"cards":[1,7,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24161312097824583,"solutions":["(10-7)*1*8","7+8+10-1"],"solution_count":2},{"cards":[1,3,3,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26670799966061604,"solutions":["(3+5)*1*3","(5-1)*(3+3)"],"solution_count":2},{"cards":[10,10,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2714266190215527,"solutions":["12+13-10/10"],"solution_count":1},{"cards":[3,3,4,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.31403217789779936,"solutions":["(3/3+5)*4","(5-3)*3*4","(4+5)*3-3"],"solution_count":3},{"cards":[4,6,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3231801951924754,"solutions":["(10-9)*4*6","6*10/4+9","6*10-4*9","(9*10+6)/4"],"solution_count":4},{"cards":[2,3,3,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33031629458593753,"solutions":["(3+3-2)*6","2*3+3*6","(6-2)*(3+3)","(3+3+6)*2","2*3*3+6"],"solution_count":5},{"cards":[1,1,3,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33935837625930954,"solutions":["(1+3)*(1+5)"],"solution_count":1},{"cards":[1,4,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.36611679967952804,"solutions":["1+4+8+11","(1+11)/4*8"],"solution_count":2},{"cards":[3,6,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4300969441499074,"solutions":["(3+12-11)*6","(11-3-6)*12"],"solution_count":2},{"cards":[7,8,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4437671079369906,"solutions":["8+10+13-7"],"solution_count":1},{"cards":[9,11,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4499410609320946,"solutions":["9+13+13-11"],"solution_count":1},{"cards":[1,7,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4560658657741675,"solutions":["(11-1-7)*8","(11-8)*(1+7)"],"solution_count":2},{"cards":[3,4,5,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.46938060570801043,"solutions":["5*5+3-4","3*5+4+5"],"solution_count":2},{"cards":[4,5,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4793782816134615,"solutions":["(5+11-10)*4","4*10-5-11"],"solution_count":2},{"cards":[1,6,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5083444089626068,"solutions":["(1+13-10)*6"],"solution_count":1},{"cards":[2,2,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5376770053600549,"solutions":["(7-2-2)*8","(7-2*2)*8","2*7+2+8"],"solution_count":3},{"cards":[4,7,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5773917641557206,"solutions":["(7+11-12)*4"],"solution_count":1},{"cards":[2,3,4,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5911686219982722,"solutions":["(3+13-4)*2","2*4+3+13","(13-3)*2+4"],"solution_count":3},{"cards":[2,4,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5932474206820071,"solutions":["4*4+2+6","(4+4)/2*6","(2*4-4)*6","(4+6)*2+4"],"solution_count":4},{"cards":[5,8,9,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6129748188369684,"solutions":["(5+9-11)*8","(8-5)*11-9","(11-8)*5+9"],"solution_count":3},{"cards":[1,7,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6140523521794099,"solutions":["(13-10)*(1+7)"],"solution_count":1},{"cards":[1,2,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6159823494097925,"solutions":["(1+2)*10-6","(10/2-1)*6","(10-1)*2+6","(1+6)*2+10"],"solution_count":4},{"cards":[1,4,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6378405002953217,"solutions":["10/(1+4)*12","(10-1)*4-12","4/(1-10/12)"],"solution_count":3},{"cards":[3,6,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6438596620652688,"solutions":["6+8+13-3"],"solution_count":1},{"cards":[4,5,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6630094038298312,"solutions":["4*5+10-6","5*6+4-10","(10-4)*5-6","(10-6)*5+4"],"solution_count":4},{"cards":[3,5,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6667315994187016,"solutions":["3*7+8-5","(8-5)*7+3","5*7-3-8"],"solution_count":3},{"cards":[2,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6804056816020511,"solutions":["2*8*9/6","(2*6-9)*8"],"solution_count":2},{"cards":[3,4,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6843179497964517,"solutions":["(3+9-6)*4","(6-4)*(3+9)"],"solution_count":2},{"cards":[4,7,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7344805052034454,"solutions":["4*7+8-12","(12-8)*7-4"],"solution_count":2},{"cards":[4,5,6,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.755897626063479,"solutions":["(13-4-5)*6"],"solution_count":1},{"cards":[2,3,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7575496402174675,"solutions":["(5+10-3)*2","(5-3)*(2+10)"],"solution_count":2},{"cards":[3,4,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7614221673881736,"solutions":["(4+13-9)*3"],"solution_count":1},{"cards":[2,7,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7640666906469975,"solutions":["(13-7)*2+12","12/(7-13/2)"],"solution_count":2},{"cards":[6,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8079071451104078,"solutions":["6*10-6*6"],"solution_count":1},{"cards":[5,6,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8393752004274715,"solutions":["(7-5)*9+6"],"solution_count":1},{"cards":[2,4,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9099021118077704,"solutions":["(11-10/2)*4","(11-4)*2+10","4*11-2*10"],"solution_count":3}]',1773061011.0,1773104211.0,1773104391.0,'LOBBY',0,0,1,0,NULL,'byv95pmatu3h','race');
INSERT INTO "races" VALUES('kkbu2bdj9yfs',-1000000000002,0,5000000009,3,'EASY','[{"cards":[1,2,2,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.003048849729946901,"solutions":["(2-1)*2*12","(2/2+1)*12","(1+12)*2-2","(12-1)*2+2"],"solution_count":4},{"cards":[6,6,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.06608326937424364,"solutions":["6+11+13-6","(6+11-13)*6","(13-11)*(6+6)"],"solution_count":3},{"cards":[2,9,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07105765083256266,"solutions":["2*12+9-9","12/2+9+9","(9+9)*2-12"],"solution_count":3},{"cards":[2,4,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.0763957251744749,"solutions":["2*12+4-4","(4-4/2)*12","4/(4-2)*12","2*4+4+12","(12-2-4)*4"],"solution_count":5},{"cards":[4,4,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.08668265783363388,"solutions":["4+11+13-4","(4+13-11)*4"],"solution_count":2},{"cards":[2,10,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09423344500284814,"solutions":["2*12+10-10","(12-10)*(2+10)"],"solution_count":2},{"cards":[3,5,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09504312021880373,"solutions":["3*8+5-5","(8-5)*(3+5)"],"solution_count":2},{"cards":[3,3,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10922204942643104,"solutions":["4*6+3-3"],"solution_count":1},{"cards":[1,8,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1107691896630485,"solutions":["(8/8+1)*12","(12-1-8)*8","8/(1-8/12)"],"solution_count":3},{"cards":[3,8,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.12018172388371307,"solutions":["3*8+10-10"],"solution_count":1},{"cards":[11,12,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.12128471482801984,"solutions":["13/13+11+12","(13-12)*11+13"],"solution_count":2},{"cards":[1,11,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.15108641311565663,"solutions":["(13-11)*1*12"],"solution_count":1},{"cards":[1,4,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.15796796653301015,"solutions":["(6-4)*1*12","(12-6)*1*4","6/(4-1)*12","(12/4+1)*6","12/(6/4-1)"],"solution_count":5},{"cards":[1,8,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1603613242880264,"solutions":["(12-9)*1*8","(1+9-8)*12","8/(12/9-1)"],"solution_count":3},{"cards":[3,3,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.173000797300365,"solutions":["3/3+11+12","(11-3*3)*12","3*11+3-12"],"solution_count":3},{"cards":[1,3,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.17513993970842212,"solutions":["(5-3)*1*12","(5-1)*3+12","(1+12-5)*3","(1+5)/3*12"],"solution_count":4},{"cards":[1,2,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.18220737996370506,"solutions":["(2-1)*4*6","(4-1)*(2+6)"],"solution_count":2},{"cards":[3,6,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.18551607964189415,"solutions":["(7-6)*3*8","(3+8-7)*6","3+6+7+8"],"solution_count":3},{"cards":[1,1,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.20815564416983406,"solutions":["(1+1)*3*4"],"solution_count":1},{"cards":[1,9,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22895618725057465,"solutions":["(1+10-9)*12"],"solution_count":1},{"cards":[4,8,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22925358959434874,"solutions":["(4-8/8)*8","(8-4)*8-8","8/4*8+8"],"solution_count":3},{"cards":[1,5,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24359918519468265,"solutions":["1+5+7+11","1*5*7-11","(7-5)*(1+11)","(11-7)*(1+5)"],"solution_count":4},{"cards":[3,11,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24954545647035237,"solutions":["(3-11/11)*12"],"solution_count":1},{"cards":[3,3,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2584079097284348,"solutions":["12+13-3/3","3*13-3-12"],"solution_count":2},{"cards":[1,5,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.25959395799264173,"solutions":["10/5*1*12","12/(1-5/10)"],"solution_count":2},{"cards":[2,8,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2655110224684706,"solutions":["(9-8)*2*12","(9-12/2)*8","8/2*9-12","9*(2+8/12)"],"solution_count":4},{"cards":[2,3,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26978535616063937,"solutions":["(4-3)*2*12","(2*3-4)*12","(2+4)/3*12","(12-2*3)*4","(12/3+2)*4","(4+12)/2*3"],"solution_count":6},{"cards":[1,4,4,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27424797900236264,"solutions":["1*4*4+8","(8-1)*4-4"],"solution_count":2},{"cards":[2,6,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27614518110817016,"solutions":["(7-6)*2*12"],"solution_count":1},{"cards":[3,6,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2773919977550842,"solutions":["(13/13+3)*6","13+13-6/3"],"solution_count":2},{"cards":[1,2,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.28992752534089405,"solutions":["1*2+10+12"],"solution_count":1},{"cards":[6,7,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2990359638984671,"solutions":["7+11+12-6","(6+7-11)*12","(11-7)*(12-6)"],"solution_count":3},{"cards":[4,6,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3069759409220321,"solutions":["(11-10)*4*6"],"solution_count":1},{"cards":[1,2,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3184663367184497,"solutions":["2+10+13-1"],"solution_count":1},{"cards":[1,5,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.32432309138028903,"solutions":["(8-1-5)*12","5+8+12-1","8/(5-1)*12","(12-8)*(1+5)"],"solution_count":4},{"cards":[8,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33002506051028285,"solutions":["9+11+12-8"],"solution_count":1},{"cards":[1,4,5,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33307555675615047,"solutions":["(11-5)*1*4"],"solution_count":1},{"cards":[1,2,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3414681786100073,"solutions":["(5-1-2)*12","(1+5)*2+12","(5-1)/2*12"],"solution_count":3},{"cards":[1,3,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3456916150388964,"solutions":["1*3+8+13"],"solution_count":1},{"cards":[1,3,3,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3460545070467106,"solutions":["1*3*7+3"],"solution_count":1}]',1773061099.0,1773061102.0,1773061282.0,'RUNNING',0,0,0,0,NULL,NULL,'race');
CREATE TABLE records (
	chat_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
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
	CONSTRAINT pk_records PRIMARY KEY (chat_id, person_id)
);
INSERT INTO "records" VALUES(-1000000000001,5000000001,0,1,3,2.0,2.0,1,1,'{}',NULL,'[[1772625687.0,50]]',1773061077.0,739684,0);
INSERT INTO "records" VALUES(-1000000000001,5000000002,77,1,1,4.0,4.0,0,1,'{"easy":1}','[1,4,5,11]','[[1772625606.0,77]]',1772625606.0,739679,1);
INSERT INTO "records" VALUES(5000000001,5000000001,354,3,3,6.0,2.0,0,0,'{"easy":1,"medium":1,"hard":1}','[3,4,8,9]','[[1772625774.0,79],[1772625776.0,118],[1772625778.0,157]]',1772625778.0,739679,3);
INSERT INTO "records" VALUES(-1000000000030,5000000003,118,1,1,2.0,2.0,1,1,'{"medium":1}','[2,3,12,13]','[[1772625817.0,118]]',1772625817.0,739679,1);
INSERT INTO "records" VALUES(-1000000000002,5000000001,158,2,2,5.0,2.0,1,1,'{"medium":1,"easy":1}','[3,5,10,12]','[[1772625828.0,118],[1773061107.0,40]]',1773061107.0,739684,1);
INSERT INTO "records" VALUES(-1000000000002,5000000002,118,1,1,2.0,2.0,0,1,'{"medium":1}','[1,2,8,13]','[[1772625835.0,118]]',1772625835.0,739679,1);
INSERT INTO "records" VALUES(-1000000000001,5000000009,0,0,1,0.0,NULL,0,0,'{}',NULL,'[]',1773061079.0,739684,0);
INSERT INTO "records" VALUES(-1000000000003,5000000001,157,1,1,2.0,2.0,1,1,'{"hard":1}','[1,4,6,9]','[[1773061084.0,157]]',1773061084.0,739684,1);
INSERT INTO "records" VALUES(5000000002,5000000002,79,1,1,2.0,2.0,0,0,'{"easy":1}','[1,3,9,12]','[[1773061093.0,79]]',1773061093.0,739684,1);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	chat_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	mode TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	expression TEXT, 
	points INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, rules TEXT DEFAULT '24-4-1-13-0' NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,-1000000000001,5000000002,'match','answer','[1,4,5,11]','(11-5)*1*4',77,4.0,1,1772625606.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(2,-1000000000001,5000000001,'single','claim','[1,5,11,13]',NULL,50,2.0,1,1772625687.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(3,5000000001,5000000001,'daily','answer','[1,3,8,9]','9/3*1*8',79,2.0,0,1772625774.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(4,5000000001,5000000001,'daily','answer','[2,3,6,12]','2*3+6+12',118,2.0,0,1772625776.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(5,5000000001,5000000001,'daily','answer','[3,4,8,9]','3+4+8+9',157,2.0,0,1772625778.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(6,-1000000000030,5000000003,'single','answer','[2,3,12,13]','2+12+13-3',118,2.0,1,1772625817.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(7,-1000000000002,5000000001,'single','answer','[3,5,10,12]','5+10+12-3',118,2.0,1,1772625828.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(8,-1000000000002,5000000002,'single','answer','[1,2,8,13]','1+2+8+13',118,2.0,1,1772625835.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(9,-1000000000001,5000000001,'single','false_claim','[3,3,8,8]',NULL,-50,2.0,1,1773061077.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(10,-1000000000003,5000000001,'open_match','answer','[1,4,6,9]','(9-1-4)*6',157,2.0,1,1773061084.0,'24-4-1-10-0');
INSERT INTO "results" VALUES(11,5000000002,5000000002,'daily','answer','[1,3,9,12]','1*3+9+12',79,2.0,0,1773061093.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(12,-1000000000002,5000000001,'hunt','answer','[1,2,3,4]','1*2*3*4',40,3.0,1,1773061107.0,'24-4-1-13-0');
CREATE TABLE rivals (
	person_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_rivals PRIMARY KEY (person_id, rival_id)
);
INSERT INTO "rivals" VALUES(5000000001,5000000002,1);
CREATE TABLE runs (
	course TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	solved INTEGER NOT NULL, 
	round_id BIGINT, is_excluded BOOLEAN DEFAULT 0 NOT NULL, hints INTEGER DEFAULT '0' NOT NULL, name TEXT, 
	CONSTRAINT pk_runs PRIMARY KEY (course, "key", person_id)
);
INSERT INTO "runs" VALUES('set','kpcsn5mj3f2v',5000000002,'{"course":"set","key":"kpcsn5mj3f2v","person_id":5000000002,"in_chat":true,"round":{"id":224738730895868,"hand":{"cards":[6,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6009408480281131,"solutions":["9+10+11-6","9*10-6*11"],"solution_count":2},"time_limit":900,"dealt_at":1772625810.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":"4*6+3-3","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":0,"previous":{"cards":[3,3,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10922204942643104,"solutions":[],"solution_count":1},"peeked":[],"is_excluded":false,"name":null,"is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1772625810.0,"seconds_away":0.0}',0,1,224738730895868,0,0,NULL);
INSERT INTO "runs" VALUES('daily','20521',5000000001,'{"course":"daily","key":"20521","person_id":5000000001,"in_chat":true,"round":{"id":37049168012313,"hand":{"cards":[1,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23319603983073955,"solutions":["1*3+9+12","(9/3-1)*12","(1+3)*9-12","(12-1)*3-9"],"solution_count":4},"time_limit":900,"dealt_at":1773057842.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"position":0,"marks":{},"played":0,"solved":0,"points":0,"previous":null,"peeked":[],"is_excluded":false,"name":null,"is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773057842.0,"seconds_away":0.0}',0,0,37049168012313,0,0,NULL);
INSERT INTO "runs" VALUES('duel','r9mk966hxweh',5000000001,'{"course":"duel","key":"r9mk966hxweh","person_id":5000000001,"in_chat":true,"round":null,"position":4,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"(11/11+2)*8","is_capped":false,"withheld":0},"1":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"1*3*7+3","is_capped":false,"withheld":0},"2":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":118,"answer":"(11-2-7)*12","is_capped":false,"withheld":0},"3":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":157,"answer":"10/5*(13-1)","is_capped":false,"withheld":0},"4":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":197,"answer":"(8*10-8)/3","is_capped":false,"withheld":0}},"played":5,"solved":5,"points":630,"previous":{"cards":[3,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0369616313868435,"solutions":[],"solution_count":1},"peeked":[],"is_excluded":false,"name":"Ann","is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773060921.0,"seconds_away":0.0}',630,5,NULL,0,0,'Ann');
INSERT INTO "runs" VALUES('duel','r9mk966hxweh',5000000002,'{"course":"duel","key":"r9mk966hxweh","person_id":5000000002,"in_chat":true,"round":null,"position":4,"marks":{"0":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"1":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"2":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"3":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"4":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0}},"played":5,"solved":0,"points":0,"previous":{"cards":[3,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0369616313868435,"solutions":[],"solution_count":1},"peeked":[],"is_excluded":false,"name":"Bob","is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773060939.0,"seconds_away":0.0}',0,0,NULL,0,0,'Bob');
INSERT INTO "runs" VALUES('sprint','93se8u2h5wn9',5000000001,'{"course":"sprint","key":"93se8u2h5wn9","person_id":5000000001,"in_chat":true,"round":null,"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":"1*5*5-1","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":0,"previous":{"cards":[1,1,5,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1608499391322123,"solutions":[],"solution_count":2},"peeked":[],"is_excluded":false,"name":null,"is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773060947.0,"seconds_away":0.0}',0,1,NULL,0,0,NULL);
INSERT INTO "runs" VALUES('duel','7fxkta96jdn9',5000000001,'{"course":"duel","key":"7fxkta96jdn9","person_id":5000000001,"in_chat":false,"round":null,"position":0,"marks":{},"played":0,"solved":0,"points":0,"previous":null,"peeked":[],"is_excluded":false,"name":"Ann","is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":0.0,"seconds_away":0.0}',0,0,NULL,0,0,'Ann');
INSERT INTO "runs" VALUES('practice','24-4-1-13-0',1592303183525421849,'{"course":"practice","key":"24-4-1-13-0","person_id":1592303183525421849,"in_chat":false,"round":{"id":162766209993048,"hand":{"cards":[4,6,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.287386382108383,"solutions":["(8-7)*4*6","(4+6-7)*8"],"solution_count":2},"time_limit":900,"dealt_at":1773061011.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"position":1,"marks":{},"played":1,"solved":1,"points":0,"previous":{"cards":[1,2,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1440866516944076,"solutions":[],"solution_count":5},"peeked":[],"is_excluded":false,"name":null,"is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061011.0,"seconds_away":0.0}',0,1,162766209993048,0,0,NULL);
INSERT INTO "runs" VALUES('set','y8fv4dfg456h',3666454296823859871,'{"course":"set","key":"y8fv4dfg456h","person_id":3666454296823859871,"in_chat":false,"round":{"id":122604957993795,"hand":{"cards":[1,5,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7082802299679348,"solutions":["(11-1)/5*12"],"solution_count":1},"time_limit":900,"dealt_at":1773061011.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"position":1,"marks":{"0":{"fate":"solved","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":"(4-3)*2*12","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":0,"previous":{"cards":[2,3,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26978535616063937,"solutions":[],"solution_count":6},"peeked":[],"is_excluded":false,"name":null,"is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061011.0,"seconds_away":0.0}',0,1,122604957993795,0,0,NULL);
INSERT INTO "runs" VALUES('daily','20521',5000000002,'{"course":"daily","key":"20521","person_id":5000000002,"in_chat":true,"round":{"id":82093721141976,"hand":{"cards":[2,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4751766389910028,"solutions":["2+6+6+10","6*6-2-10","6/2*10-6"],"solution_count":3},"time_limit":900,"dealt_at":1773061093.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"1*3+9+12","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":79,"previous":{"cards":[1,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23319603983073955,"solutions":[],"solution_count":4},"peeked":[],"is_excluded":false,"name":null,"is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061093.0,"seconds_away":0.0}',79,1,82093721141976,0,0,NULL);
INSERT INTO "runs" VALUES('practice','24-4-1-13-0',5000000001,'{"course":"practice","key":"24-4-1-13-0","person_id":5000000001,"in_chat":true,"round":{"id":110238426028611,"hand":{"cards":[6,8,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8638623853211482,"solutions":["(11-8)*10-6"],"solution_count":1},"time_limit":900,"dealt_at":1773061097.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"position":1,"marks":{},"played":1,"solved":0,"points":0,"previous":{"cards":[2,2,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9951200002750142,"solutions":[],"solution_count":1},"peeked":[],"is_excluded":false,"name":null,"is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061097.0,"seconds_away":0.0}',0,0,110238426028611,0,0,NULL);
INSERT INTO "runs" VALUES('race','kkbu2bdj9yfs',5000000001,'{"course":"race","key":"kkbu2bdj9yfs","person_id":5000000001,"in_chat":true,"round":{"id":249779096466286,"hand":{"cards":[1,2,2,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.003048849729946901,"solutions":["(2-1)*2*12","(2/2+1)*12","(1+12)*2-2","(12-1)*2+2"],"solution_count":4},"time_limit":900,"dealt_at":1773061102.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"closes_at":null,"working":""},"position":0,"marks":{},"played":0,"solved":0,"points":0,"previous":null,"peeked":[],"is_excluded":false,"name":"Ann","is_named_by_host":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061102.0,"seconds_away":0.0}',0,0,249779096466286,0,0,'Ann');
CREATE TABLE seen_events (
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_seen_events PRIMARY KEY ("key")
);
INSERT INTO "seen_events" VALUES('update:500057',1773057840.0);
INSERT INTO "seen_events" VALUES('update:500058',1773057842.0);
INSERT INTO "seen_events" VALUES('update:500059',1773057844.0);
INSERT INTO "seen_events" VALUES('update:500060',1773060901.0);
INSERT INTO "seen_events" VALUES('update:500061',1773060903.0);
INSERT INTO "seen_events" VALUES('update:500062',1773060905.0);
INSERT INTO "seen_events" VALUES('update:500063',1773060907.0);
INSERT INTO "seen_events" VALUES('update:500064',1773060911.0);
INSERT INTO "seen_events" VALUES('update:500065',1773060913.0);
INSERT INTO "seen_events" VALUES('update:500066',1773060915.0);
INSERT INTO "seen_events" VALUES('update:500067',1773060917.0);
INSERT INTO "seen_events" VALUES('update:500068',1773060919.0);
INSERT INTO "seen_events" VALUES('update:500069',1773060921.0);
INSERT INTO "seen_events" VALUES('update:500070',1773060923.0);
INSERT INTO "seen_events" VALUES('update:500071',1773060929.0);
INSERT INTO "seen_events" VALUES('update:500072',1773060931.0);
INSERT INTO "seen_events" VALUES('update:500073',1773060933.0);
INSERT INTO "seen_events" VALUES('update:500074',1773060935.0);
INSERT INTO "seen_events" VALUES('update:500075',1773060937.0);
INSERT INTO "seen_events" VALUES('update:500076',1773060939.0);
INSERT INTO "seen_events" VALUES('update:500077',1773060941.0);
INSERT INTO "seen_events" VALUES('update:500078',1773060945.0);
INSERT INTO "seen_events" VALUES('update:500079',1773060947.0);
INSERT INTO "seen_events" VALUES('update:500080',1773060949.0);
INSERT INTO "seen_events" VALUES('update:500081',1773061009.0);
INSERT INTO "seen_events" VALUES('update:500082',1773061011.0);
INSERT INTO "seen_events" VALUES('update:500083',1773061013.0);
INSERT INTO "seen_events" VALUES('update:500084',1773061015.0);
INSERT INTO "seen_events" VALUES('update:500085',1773061075.0);
INSERT INTO "seen_events" VALUES('update:500086',1773061077.0);
INSERT INTO "seen_events" VALUES('update:500087',1773061079.0);
INSERT INTO "seen_events" VALUES('update:500088',1773061080.0);
INSERT INTO "seen_events" VALUES('update:500089',1773061080.0);
INSERT INTO "seen_events" VALUES('update:500090',1773061080.0);
INSERT INTO "seen_events" VALUES('update:500091',1773061082.0);
INSERT INTO "seen_events" VALUES('update:500092',1773061082.0);
INSERT INTO "seen_events" VALUES('update:500093',1773061084.0);
INSERT INTO "seen_events" VALUES('update:500094',1773061091.0);
INSERT INTO "seen_events" VALUES('update:500095',1773061093.0);
INSERT INTO "seen_events" VALUES('update:500096',1773061095.0);
INSERT INTO "seen_events" VALUES('update:500097',1773061097.0);
INSERT INTO "seen_events" VALUES('update:500098',1773061099.0);
INSERT INTO "seen_events" VALUES('update:500099',1773061101.0);
INSERT INTO "seen_events" VALUES('update:500100',1773061102.0);
INSERT INTO "seen_events" VALUES('update:500101',1773061104.0);
INSERT INTO "seen_events" VALUES('update:500102',1773061105.0);
INSERT INTO "seen_events" VALUES('update:500103',1773061107.0);
INSERT INTO "seen_events" VALUES('update:500104',1773061107.0);
INSERT INTO "seen_events" VALUES('update:500105',1773061107.0);
INSERT INTO "seen_events" VALUES('update:500106',1773061107.0);
INSERT INTO "seen_events" VALUES('update:500107',1773061107.0);
CREATE TABLE set_aside (
	id INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	content TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_set_aside PRIMARY KEY (id)
);
INSERT INTO "set_aside" VALUES(1,'games','{"chat_id": -1000000000037, "topic": 0, "state": "{}", "live_cards": [2, 2, 6, 8]}',1773061015.0);
CREATE TABLE sets (
	code TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	hands TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	closes_at DOUBLE NOT NULL, class_code TEXT, 
	CONSTRAINT pk_sets PRIMARY KEY (code)
);
INSERT INTO "sets" VALUES('kpcsn5mj3f2v',5000000001,'Week 3','[{"cards":[3,3,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10922204942643104,"solutions":["4*6+3-3"],"solution_count":1},{"cards":[6,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6009408480281131,"solutions":["9+10+11-6","9*10-6*11"],"solution_count":2}]',1772625805.0,1772841600.0,NULL);
INSERT INTO "sets" VALUES('y8fv4dfg456h',1592303183525421849,'','[{"cards":[2,3,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26978535616063937,"solutions":["(4-3)*2*12","(2*3-4)*12","(2+4)/3*12","(12-2*3)*4","(12/3+2)*4","(4+12)/2*3"],"solution_count":6},{"cards":[1,5,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7082802299679348,"solutions":["(11-1)/5*12"],"solution_count":1}]',1773061011.0,1780876800.0,'byv95pmatu3h');
CREATE TABLE sightings (
	chat_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_sightings PRIMARY KEY (chat_id, person_id)
);
INSERT INTO "sightings" VALUES(-1000000000037,5000000001,1773061013.0);
INSERT INTO "sightings" VALUES(-1000000000001,5000000001,1773061075.0);
INSERT INTO "sightings" VALUES(-1000000000003,5000000001,1773061082.0);
INSERT INTO "sightings" VALUES(-1000000000002,5000000009,1773061099.0);
INSERT INTO "sightings" VALUES(-1000000000002,5000000001,1773061104.0);
INSERT INTO "sightings" VALUES(-1000000000004,5000000003,1773061107.0);
CREATE TABLE signups (
	chat_id BIGINT NOT NULL, 
	starts_at BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	CONSTRAINT pk_signups PRIMARY KEY (chat_id, starts_at, person_id)
);
INSERT INTO "signups" VALUES(-1000000000001,1773061200,5000000001);
CREATE TABLE sprints (
	person_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	CONSTRAINT pk_sprints PRIMARY KEY (person_id, day)
);
INSERT INTO "sprints" VALUES(5000000001,20521,1);
CREATE TABLE timers (
	purpose TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	waits_for_chat BOOLEAN NOT NULL, 
	chat_id BIGINT, 
	topic BIGINT, 
	payload TEXT, 
	CONSTRAINT pk_timers PRIMARY KEY (purpose, subject)
);
INSERT INTO "timers" VALUES('endings','',1773597600.0,1,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('schedule','-1000000000001:0',1773061200.0,1,-1000000000001,0,NULL);
INSERT INTO "timers" VALUES('schedule','-1000000000002:0',1773080700.0,1,-1000000000002,0,NULL);
INSERT INTO "timers" VALUES('race','ydjhk7pxktvz',1773104211.0,0,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('race','xrmbbr5wf3rv',1773104211.0,0,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('game','-1000000000037:0',1773061133.0,1,-1000000000037,0,NULL);
INSERT INTO "timers" VALUES('game','-1000000000001:0',1773061195.0,1,-1000000000001,0,NULL);
INSERT INTO "timers" VALUES('race','kkbu2bdj9yfs',1773061282.0,1,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('game','-1000000000002:0',1773061110.0,1,-1000000000002,0,NULL);
INSERT INTO "timers" VALUES('game','-1000000000003:7',1773061284.0,1,-1000000000003,7,NULL);
INSERT INTO "timers" VALUES('retry','5000000003:0:5000000003',1773061117.0,1,5000000003,0,'{"words":"/24 =36","sender_id":5000000003,"person":{"id":5000000003,"name":"Cat","named_at":1773061107.0},"is_admin":null,"message_id":100,"is_in_forum":false,"language_code":"en","at":1773061107.0}');
CREATE TABLE tokens (
	digest BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES(3498055453991417714,1592303183525421849,1773061011.0);
INSERT INTO "tokens" VALUES(3633355567465948637,3666454296823859871,1773061011.0);
CREATE INDEX ix_outbox_chat_id ON outbox (chat_id);
CREATE INDEX ix_results_chat_id ON results (chat_id);
CREATE INDEX ix_games_live_cards ON games (live_cards);
CREATE INDEX ix_guarded_hands_until ON guarded_hands (until);
CREATE INDEX ix_seen_events_at ON seen_events (at);
CREATE INDEX ix_peeks_at ON peeks (at);
CREATE INDEX ix_races_chat_id ON races (chat_id);
CREATE INDEX ix_races_ends_at ON races (ends_at);
CREATE INDEX ix_practice_plans_at ON practice_plans (at);
CREATE INDEX ix_sets_closes_at ON sets (closes_at);
CREATE INDEX ix_people_rating ON people (rating);
CREATE INDEX ix_tokens_person_id ON tokens (person_id);
CREATE INDEX ix_game_players_person_id ON game_players (person_id);
CREATE INDEX ix_history_person_id_at ON history (person_id, at);
CREATE INDEX ix_period_totals_person_id ON period_totals (person_id);
CREATE INDEX ix_period_totals_chat_id_period_points_wins_person_id ON period_totals (chat_id, period, points, wins, person_id);
CREATE INDEX ix_records_person_id ON records (person_id);
CREATE INDEX ix_records_chat_id_points_wins_person_id ON records (chat_id, points, wins, person_id);
CREATE INDEX ix_results_person_id ON results (person_id);
CREATE INDEX ix_runs_person_id ON runs (person_id);
CREATE INDEX ix_races_starter_id ON races (starter_id);
CREATE INDEX ix_sets_owner_id ON sets (owner_id);
CREATE INDEX ix_timers_due_at ON timers (due_at);
CREATE INDEX ix_timers_chat_id ON timers (chat_id);
CREATE INDEX ix_daily_tries_person_id ON daily_tries (person_id);
CREATE INDEX ix_sightings_person_id ON sightings (person_id);
CREATE INDEX ix_sightings_at ON sightings (at);
CREATE INDEX ix_races_next_code ON races (next_code);
CREATE INDEX ix_history_person_id_technique_at ON history (person_id, technique, at);
CREATE INDEX ix_history_chat_id_at ON history (chat_id, at);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_day_totals_day ON day_totals (day);
CREATE INDEX ix_day_totals_person_id ON day_totals (person_id);
CREATE INDEX ix_honours_person_id ON honours (person_id);
CREATE INDEX ix_period_endings_begun_at ON period_endings (begun_at);
CREATE INDEX ix_period_endings_due_at ON period_endings (due_at);
CREATE INDEX ix_league_entries_code ON league_entries (code);
CREATE INDEX ix_league_results_day ON league_results (day);
CREATE INDEX ix_league_results_person_id ON league_results (person_id);
CREATE INDEX ix_league_results_chat_id_day_points_person_id ON league_results (chat_id, day, points, person_id);
CREATE INDEX ix_sets_class_code ON sets (class_code);
CREATE INDEX ix_races_class_code ON races (class_code);
CREATE INDEX ix_pupils_class_code ON pupils (class_code);
CREATE INDEX ix_pupils_key_digest ON pupils (key_digest);
CREATE INDEX ix_classes_owner_id ON classes (owner_id);
CREATE INDEX ix_classes_active_at ON classes (active_at);
CREATE INDEX ix_duels_ends_at ON duels (ends_at);
CREATE INDEX ix_duel_posts_ends_at ON duel_posts (ends_at);
CREATE INDEX ix_duel_posts_chat_id ON duel_posts (chat_id);
CREATE INDEX ix_rivals_rival_id ON rivals (rival_id);
CREATE INDEX ix_guests_review_at ON guests (review_at);
CREATE INDEX ix_history_person_id_rules_at ON history (person_id, rules, at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',104);
COMMIT;
