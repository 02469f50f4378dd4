BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	language TEXT, 
	level VARCHAR(16), 
	time_limit INTEGER NOT NULL, 
	top_rank INTEGER NOT NULL, 
	real_deck BOOLEAN NOT NULL, 
	pictures BOOLEAN NOT NULL, 
	only_topic BIGINT, 
	time_zone TEXT NOT NULL, 
	schedule TEXT, 
	recent_hands TEXT NOT NULL, 
	bot_is_admin BOOLEAN NOT NULL, 
	is_greeted BOOLEAN NOT NULL, 
	told_anonymous TEXT NOT NULL, 
	moved_to BIGINT, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-1000000000001,'en',NULL,120,13,1,1,NULL,'Asia/Shanghai','{"minute_of_day":1260,"topic":0,"unplayed_days":0,"is_paused":false}','[[1,4,5,11],[1,5,11,13],[3,3,8,8]]',0,0,'[-1000000000001]',NULL);
INSERT INTO "chats" VALUES(-1000000000003,'zh','HARD',180,10,0,1,7,'UTC',NULL,'[[1,3,9,9],[1,3,5,7]]',0,0,'[]',NULL);
INSERT INTO "chats" VALUES(5000000001,'en',NULL,120,13,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',NULL);
INSERT INTO "chats" VALUES(5000000002,'en',NULL,120,13,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',NULL);
INSERT INTO "chats" VALUES(-1005,NULL,NULL,120,13,0,1,NULL,'UTC',NULL,'[]',0,0,'[]',-1000000000013);
INSERT INTO "chats" VALUES(-1000000000013,'en',NULL,120,13,0,1,NULL,'UTC',NULL,'[[1,3,4,11]]',0,1,'[]',NULL);
INSERT INTO "chats" VALUES(-1000000000002,'en',NULL,120,13,0,1,NULL,'UTC',NULL,'[[1,2,3,4]]',0,0,'[]',NULL);
INSERT INTO "chats" VALUES(-1000000000004,'en',NULL,120,13,0,1,NULL,'UTC',NULL,'[[3,4,8,9]]',0,0,'[]',NULL);
CREATE TABLE daily_tries (
	day INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER, 
	times TEXT, 
	CONSTRAINT pk_daily_tries PRIMARY KEY (day, user_id)
);
INSERT INTO "daily_tries" VALUES(20516,5000000001,354,'[2.0,2.0,2.0]');
INSERT INTO "daily_tries" VALUES(20516,5000000002,NULL,NULL);
CREATE TABLE exclusions (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_exclusions PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "exclusions" VALUES(-1000000000001,5000000003);
CREATE TABLE games (
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (chat_id, topic)
);
INSERT INTO "games" VALUES(-1000000000001,0,'{"mode":{"asked_level":null,"is_chosen":false,"is_real_deck":true,"name":"single"},"starter":5000000001,"round":{"id":209142980561784,"cards":[3,3,8,8],"time_limit":120,"dealt_at":1772625777.0,"shown_at":1772625777.0,"message_id":121,"was_tried":true,"hints":{},"explanations":{"5000000009":1},"drafts":{"5000000002":["8","/","("]},"benched":[5000000001]},"upcoming":[],"time_limit":120,"next_round_id":209142980561785,"next_deal_at":null,"past":[{"cards":[1,4,5,11],"message_id":101,"ended_at":1772625606.0},{"cards":[1,5,11,13],"message_id":110,"ended_at":1772625671.0}]}');
INSERT INTO "games" VALUES(5000000001,0,'{"mode":{"asked_level":null,"is_chosen":false,"is_real_deck":false,"name":"single"},"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[{"cards":[5,6,11,12],"message_id":101,"ended_at":1772625688.0},{"cards":[1,4,9,11],"message_id":104,"ended_at":1772625695.0},{"cards":[2,6,12,13],"message_id":107,"ended_at":1772625702.0}]}');
INSERT INTO "games" VALUES(-1000000000013,0,'{"mode":{"asked_level":null,"is_chosen":false,"is_real_deck":false,"name":"single"},"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[{"cards":[1,3,4,11],"message_id":null,"ended_at":1772625717.0}]}');
INSERT INTO "games" VALUES(-1000000000003,7,'{"mode":{"length":2,"is_scheduled":false,"played":1,"untried_in_a_row":0,"lines":{"5000000001":{"user_id":5000000001,"name":"Ann","points":157,"wins":1}},"name":"match"},"starter":5000000001,"round":{"id":224148038582870,"cards":[1,3,9,9],"time_limit":180,"dealt_at":1772625791.0,"shown_at":1772625791.0,"message_id":106,"was_tried":false,"hints":{},"explanations":{},"drafts":{},"benched":[]},"upcoming":[],"time_limit":180,"next_round_id":224148038582871,"next_deal_at":null,"past":[{"cards":[1,3,5,7],"message_id":103,"ended_at":1772625786.0}]}');
INSERT INTO "games" VALUES(5000000002,0,'{"mode":{"day":20516,"points":79,"times":[2.0],"name":"daily"},"starter":5000000002,"round":{"id":23795160807083,"cards":[1,4,9,11],"time_limit":120,"dealt_at":1772625800.0,"shown_at":1772625800.0,"message_id":106,"was_tried":false,"hints":{},"explanations":{},"drafts":{},"benched":[]},"upcoming":[[2,6,12,13]],"time_limit":120,"next_round_id":23795160807084,"next_deal_at":null,"past":[{"cards":[5,6,11,12],"message_id":103,"ended_at":1772625795.0}]}');
INSERT INTO "games" VALUES(-1000000000002,0,'{"mode":{"finds":{"0":{"player":{"id":5000000001,"name":"Ann"},"feat":"answer","cards":[1,2,3,4],"expression":"1*2*3*4","seconds":3.0,"points":40,"is_capped":false}},"announced":0,"announce_at":1772625808.0,"name":"hunt"},"starter":5000000001,"round":{"id":38459847151991,"cards":[1,2,3,4],"time_limit":240,"dealt_at":1772625802.0,"shown_at":1772625802.0,"message_id":101,"was_tried":true,"hints":{"5000000002":1},"explanations":{},"drafts":{},"benched":[]},"upcoming":[],"time_limit":240,"next_round_id":38459847151992,"next_deal_at":null,"past":[]}');
INSERT INTO "games" VALUES(-1000000000004,0,'{"mode":{"asked_level":null,"is_chosen":false,"is_real_deck":false,"name":"single"},"starter":5000000003,"round":{"id":64856792282814,"cards":[3,4,8,9],"time_limit":120,"dealt_at":1772625805.0,"shown_at":null,"message_id":null,"was_tried":false,"hints":{},"explanations":{},"drafts":{},"benched":[]},"upcoming":[],"time_limit":120,"next_round_id":64856792282815,"next_deal_at":null,"past":[]}');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	letter TEXT NOT NULL, 
	queued_at DOUBLE NOT NULL, 
	tag BIGINT
);
INSERT INTO "outbox" VALUES(40,-1000000000004,0,'{"html":"🃏 Make 24 from <code>3 4 8 9</code>\nHard · 120 s","kind":"deal","keyboard":[[{"label":"3","data":"key:64856792282814:3","url":null},{"label":"4","data":"key:64856792282814:4","url":null},{"label":"8","data":"key:64856792282814:8","url":null},{"label":"9","data":"key:64856792282814:9","url":null}],[{"label":"+","data":"key:64856792282814:+","url":null},{"label":"−","data":"key:64856792282814:-","url":null},{"label":"×","data":"key:64856792282814:*","url":null},{"label":"÷","data":"key:64856792282814:/","url":null}],[{"label":"(","data":"key:64856792282814:(","url":null},{"label":")","data":"key:64856792282814:)","url":null},{"label":"⌫","data":"key:64856792282814:<","url":null},{"label":"Hint","data":"key:64856792282814:hint","url":null}]],"job":{"cards":[3,4,8,9],"name":"picture"},"reply_to":null,"edits":null,"reaction":null}',1772625805.0,64856792282814);
INSERT INTO "outbox" VALUES(41,-1000000000004,0,'{"html":"","kind":"reply","keyboard":[],"job":{"cards":[1,2,3,4,5],"target":24,"language":"en","hide":true,"name":"big_hand"},"reply_to":101,"edits":null,"reaction":null}',1772625805.0,NULL);
INSERT INTO "outbox" VALUES(42,-1000000000004,0,'{"html":"","kind":"reply","keyboard":[],"job":{"target":36,"language":"en","name":"odds"},"reply_to":102,"edits":null,"reaction":null}',1772625805.0,NULL);
CREATE TABLE peeks (
	user_id BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	round_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_peeks PRIMARY KEY (user_id, cards, round_id)
);
INSERT INTO "peeks" VALUES(5000000002,'[1,2,3,4]',38459847151991,1772625803.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,3,4,5]',0,1772625805.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,5]',0,1772625805.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,3,4]',0,1772625805.0);
INSERT INTO "peeks" VALUES(5000000003,'[2,3,4,5]',0,1772625805.0);
INSERT INTO "peeks" VALUES(5000000003,'[1,2,4,5]',0,1772625805.0);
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
INSERT INTO "period_totals" VALUES(-1000000000013,'2026-03',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000013,'2026-W10',5000000003,118,1);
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
INSERT INTO "players" VALUES(5000000002,'Bob',1,2.76353894931404973087e+01,8.06590141354368,1138,0,0);
INSERT INTO "players" VALUES(5000000003,'Cat',0,NULL,NULL,NULL,0,0);
INSERT INTO "players" VALUES(5000000009,'Admin',0,NULL,NULL,NULL,0,0);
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
INSERT INTO "records" VALUES(-1000000000001,5000000001,0,1,3,2.0,2.0,1,1,'{}',NULL,'[[1772625671.0,50]]',1772625779.0,739679,1);
INSERT INTO "records" VALUES(-1000000000001,5000000002,77,1,1,4.0,4.0,0,1,'{"easy":1}','[1,4,5,11]','[[1772625606.0,77]]',1772625606.0,739679,1);
INSERT INTO "records" VALUES(5000000001,5000000001,354,3,3,6.0,2.0,3,3,'{"easy":1,"medium":1,"hard":1}','[2,6,12,13]','[[1772625688.0,79],[1772625695.0,118],[1772625702.0,157]]',1772625702.0,739679,3);
INSERT INTO "records" VALUES(-1000000000013,5000000003,118,1,1,2.0,2.0,1,1,'{"medium":1}','[1,3,4,11]','[[1772625717.0,118]]',1772625717.0,739679,1);
INSERT INTO "records" VALUES(-1000000000001,5000000009,0,0,1,0.0,NULL,0,0,'{}',NULL,'[]',1772625781.0,739679,0);
INSERT INTO "records" VALUES(-1000000000003,5000000001,157,1,1,2.0,2.0,1,1,'{"hard":1}','[1,3,5,7]','[[1772625786.0,157]]',1772625786.0,739679,1);
INSERT INTO "records" VALUES(5000000002,5000000002,79,1,1,2.0,2.0,1,1,'{"easy":1}','[5,6,11,12]','[[1772625795.0,79]]',1772625795.0,739679,1);
INSERT INTO "records" VALUES(-1000000000002,5000000001,40,1,1,3.0,3.0,1,1,'{"easy":1}','[1,2,3,4]','[[1772625805.0,40]]',1772625805.0,739679,1);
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
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,-1000000000001,5000000002,'match','answer','[1,4,5,11]','(11-5)*1*4',77,4.0,1,1772625606.0);
INSERT INTO "results" VALUES(2,-1000000000001,5000000001,'single','claim','[1,5,11,13]',NULL,50,2.0,1,1772625671.0);
INSERT INTO "results" VALUES(3,5000000001,5000000001,'daily','answer','[5,6,11,12]','12+11+6-5',79,2.0,0,1772625688.0);
INSERT INTO "results" VALUES(4,5000000001,5000000001,'daily','answer','[1,4,9,11]','(11+9)*1+4',118,2.0,0,1772625695.0);
INSERT INTO "results" VALUES(5,5000000001,5000000001,'daily','answer','[2,6,12,13]','13*2-12/6',157,2.0,0,1772625702.0);
INSERT INTO "results" VALUES(6,-1000000000013,5000000003,'single','answer','[1,3,4,11]','4*3+11+1',118,2.0,1,1772625717.0);
INSERT INTO "results" VALUES(7,-1000000000001,5000000001,'single','false_claim','[3,3,8,8]',NULL,-50,2.0,1,1772625779.0);
INSERT INTO "results" VALUES(8,-1000000000003,5000000001,'match','answer','[1,3,5,7]','(5+1)*(7-3)',157,2.0,1,1772625786.0);
INSERT INTO "results" VALUES(9,5000000002,5000000002,'daily','answer','[5,6,11,12]','12+11+6-5',79,2.0,0,1772625795.0);
INSERT INTO "results" VALUES(10,-1000000000002,5000000001,'hunt','answer','[1,2,3,4]','1*2*3*4',40,3.0,1,1772625805.0);
CREATE TABLE seen_updates (
	id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_seen_updates PRIMARY KEY (id)
);
INSERT INTO "seen_updates" VALUES(500000,1772625602.0);
INSERT INTO "seen_updates" VALUES(500001,1772625604.0);
INSERT INTO "seen_updates" VALUES(500002,1772625606.0);
INSERT INTO "seen_updates" VALUES(500003,1772625608.0);
INSERT INTO "seen_updates" VALUES(500004,1772625609.0);
INSERT INTO "seen_updates" VALUES(500005,1772625669.0);
INSERT INTO "seen_updates" VALUES(500006,1772625671.0);
INSERT INTO "seen_updates" VALUES(500008,1772625673.0);
INSERT INTO "seen_updates" VALUES(500009,1772625675.0);
INSERT INTO "seen_updates" VALUES(500010,1772625677.0);
INSERT INTO "seen_updates" VALUES(500011,1772625679.0);
INSERT INTO "seen_updates" VALUES(500012,1772625680.0);
INSERT INTO "seen_updates" VALUES(500013,1772625681.0);
INSERT INTO "seen_updates" VALUES(500014,1772625682.0);
INSERT INTO "seen_updates" VALUES(500015,1772625683.0);
INSERT INTO "seen_updates" VALUES(500016,1772625684.0);
INSERT INTO "seen_updates" VALUES(500017,1772625686.0);
INSERT INTO "seen_updates" VALUES(500018,1772625688.0);
INSERT INTO "seen_updates" VALUES(500019,1772625695.0);
INSERT INTO "seen_updates" VALUES(500020,1772625702.0);
INSERT INTO "seen_updates" VALUES(500021,1772625709.0);
INSERT INTO "seen_updates" VALUES(500022,1772625710.0);
INSERT INTO "seen_updates" VALUES(500023,1772625715.0);
INSERT INTO "seen_updates" VALUES(500024,1772625717.0);
INSERT INTO "seen_updates" VALUES(500025,1772625777.0);
INSERT INTO "seen_updates" VALUES(500026,1772625777.0);
INSERT INTO "seen_updates" VALUES(500027,1772625777.0);
INSERT INTO "seen_updates" VALUES(500028,1772625777.0);
INSERT INTO "seen_updates" VALUES(500029,1772625777.0);
INSERT INTO "seen_updates" VALUES(500030,1772625779.0);
INSERT INTO "seen_updates" VALUES(500031,1772625781.0);
INSERT INTO "seen_updates" VALUES(500032,1772625782.0);
INSERT INTO "seen_updates" VALUES(500033,1772625782.0);
INSERT INTO "seen_updates" VALUES(500034,1772625782.0);
INSERT INTO "seen_updates" VALUES(500035,1772625784.0);
INSERT INTO "seen_updates" VALUES(500036,1772625784.0);
INSERT INTO "seen_updates" VALUES(500037,1772625786.0);
INSERT INTO "seen_updates" VALUES(500038,1772625793.0);
INSERT INTO "seen_updates" VALUES(500039,1772625795.0);
INSERT INTO "seen_updates" VALUES(500040,1772625802.0);
INSERT INTO "seen_updates" VALUES(500041,1772625803.0);
INSERT INTO "seen_updates" VALUES(500042,1772625805.0);
INSERT INTO "seen_updates" VALUES(500043,1772625805.0);
INSERT INTO "seen_updates" VALUES(500044,1772625805.0);
INSERT INTO "seen_updates" VALUES(500045,1772625805.0);
CREATE TABLE timers (
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	purpose TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_timers PRIMARY KEY (chat_id, topic, purpose)
);
INSERT INTO "timers" VALUES(-1000000000001,0,'schedule',1772629200.0);
INSERT INTO "timers" VALUES(-1000000000001,0,'game',1772625897.0);
INSERT INTO "timers" VALUES(-1000000000003,7,'game',1772625971.0);
INSERT INTO "timers" VALUES(5000000002,0,'game',1772625920.0);
INSERT INTO "timers" VALUES(-1000000000002,0,'game',1772625808.0);
CREATE INDEX ix_outbox_chat_id ON outbox (chat_id);
CREATE INDEX ix_peeks_at ON peeks (at);
CREATE INDEX ix_period_totals_chat_id_period_points_wins_user_id ON period_totals (chat_id, period, points, wins, user_id);
CREATE INDEX ix_period_totals_user_id ON period_totals (user_id);
CREATE INDEX ix_players_rating ON players (rating);
CREATE INDEX ix_records_chat_id_points_wins_user_id ON records (chat_id, points, wins, user_id);
CREATE INDEX ix_records_user_id ON records (user_id);
CREATE INDEX ix_results_chat_id ON results (chat_id);
CREATE INDEX ix_results_user_id ON results (user_id);
CREATE INDEX ix_seen_updates_at ON seen_updates (at);
CREATE INDEX ix_timers_due_at ON timers (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',42);
COMMIT;
