BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0023');
CREATE TABLE "chats" (
	id BIGINT NOT NULL, 
	level VARCHAR(16), 
	time_limit INTEGER, 
	real_deck BOOLEAN NOT NULL, 
	pictures BOOLEAN NOT NULL, 
	only_topic BIGINT, 
	bot_is_admin BOOLEAN NOT NULL, 
	is_greeted BOOLEAN NOT NULL, 
	told_anonymous TEXT NOT NULL, 
	moved_to BIGINT, 
	clock_lead DOUBLE DEFAULT '0' NOT NULL, 
	is_in_privacy_mode BOOLEAN DEFAULT 0 NOT NULL, 
	run TEXT, 
	last_game TEXT, 
	title TEXT, 
	recaps BOOLEAN DEFAULT 1 NOT NULL, 
	was_offered_a_match BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_chats PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(-1000000000001,NULL,NULL,1,1,NULL,0,0,'[-1000000000001]',NULL,0.0,0,NULL,'run:24:','Club',1,0);
INSERT INTO "chats" VALUES(-1000000000003,'HARD',180,0,1,7,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,0);
INSERT INTO "chats" VALUES(5000000001,NULL,NULL,0,1,NULL,0,0,'[]',NULL,0.0,0,'["race","2zhwg7gs3s9t"]','run:sprint:',NULL,1,0);
INSERT INTO "chats" VALUES(5000000002,NULL,NULL,0,1,NULL,0,0,'[]',NULL,0.0,0,'["daily","20521"]',NULL,NULL,1,0);
INSERT INTO "chats" VALUES(-1005,NULL,NULL,0,1,NULL,0,0,'[]',-1000000000030,0.0,0,NULL,NULL,NULL,1,0);
INSERT INTO "chats" VALUES(-1000000000030,NULL,NULL,0,1,NULL,0,1,'[]',NULL,0.0,0,NULL,'run:24:','Club',1,0);
INSERT INTO "chats" VALUES(-1000000000002,NULL,NULL,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,'run:24:','Club',1,0);
INSERT INTO "chats" VALUES(-1000000000033,NULL,NULL,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,0);
INSERT INTO "chats" VALUES(-1000000000040,NULL,NULL,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,0);
INSERT INTO "chats" VALUES(-1000000000041,NULL,NULL,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,0);
INSERT INTO "chats" VALUES(-1000000000004,NULL,NULL,0,1,NULL,0,0,'[]',NULL,0.0,0,NULL,NULL,'Club',1,0);
CREATE TABLE classes (
	code TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	active_at DOUBLE NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('qc6hprc3c6r3',1684682892797578279,'3B',1773061026.0);
CREATE TABLE daily_credits (
	chat_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_daily_credits PRIMARY KEY (chat_id, person_id, day)
);
INSERT INTO "daily_credits" VALUES(-1000000000001,5000000001,20521,79);
INSERT INTO "daily_credits" VALUES(-1000000000002,5000000001,20521,79);
INSERT INTO "daily_credits" VALUES(-1000000000003,5000000001,20521,79);
INSERT INTO "daily_credits" VALUES(-1000000000002,5000000002,20521,79);
INSERT INTO "daily_credits" VALUES(-1000000000001,5000000002,20521,79);
CREATE TABLE daily_hands (
	day INTEGER NOT NULL, 
	hands TEXT NOT NULL, drawn_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_daily_hands PRIMARY KEY (day)
);
INSERT INTO "daily_hands" VALUES(20521,'[{"cards":[1,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23319603983073955,"solutions":["1*3+9+12","(9/3-1)*12","(1+3)*9-12","(12-1)*3-9"],"solution_count":4},{"cards":[2,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4751766389910028,"solutions":["2+6+6+10","6*6-2-10","6/2*10-6"],"solution_count":3},{"cards":[6,8,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7032741786712082,"solutions":["(6+10-13)*8"],"solution_count":1}]',1773057846.0);
CREATE TABLE daily_posts (
	chat_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	topic BIGINT NOT NULL, 
	posted_at DOUBLE NOT NULL, 
	message_id BIGINT, 
	CONSTRAINT pk_daily_posts PRIMARY KEY (chat_id, day)
);
INSERT INTO "daily_posts" VALUES(-1000000000001,20521,0,1773057844.0,126);
CREATE TABLE daily_tries (
	day INTEGER NOT NULL, 
	person_id BIGINT NOT NULL, 
	points INTEGER, 
	times TEXT, begun_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_daily_tries PRIMARY KEY (day, person_id)
);
INSERT INTO "daily_tries" VALUES(20521,5000000001,79,'[2.0]',1773057846.0);
INSERT INTO "daily_tries" VALUES(20521,5000000002,79,'[2.0]',1773061110.0);
CREATE TABLE day_totals (
	chat_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	person_id BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_day_totals PRIMARY KEY (chat_id, day, person_id)
);
INSERT INTO "day_totals" VALUES(-1000000000001,20521,5000000001,29,0);
INSERT INTO "day_totals" VALUES(-1000000000002,20521,5000000001,119,1);
INSERT INTO "day_totals" VALUES(-1000000000003,20521,5000000001,236,0);
INSERT INTO "day_totals" VALUES(-1000000000002,20521,5000000002,79,0);
INSERT INTO "day_totals" VALUES(-1000000000001,20521,5000000002,79,0);
CREATE TABLE dismissals (
	person_id BIGINT NOT NULL, 
	place TEXT NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	CONSTRAINT pk_dismissals PRIMARY KEY (person_id, place)
);
INSERT INTO "dismissals" VALUES(1684682892797578279,'sprint-x6xf5bpc8cc6',1773061015.0);
CREATE TABLE duel_posts (
	code TEXT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	message_id BIGINT, 
	inline_key TEXT, 
	language TEXT NOT NULL, 
	CONSTRAINT pk_duel_posts PRIMARY KEY (code)
);
INSERT INTO "duel_posts" VALUES('pnk32gkfn632',-1000000000033,0,101,NULL,'en');
INSERT INTO "duel_posts" VALUES('h3nwbmfqsrg5',4576703736916066174,0,NULL,'inline-0','en');
INSERT INTO "duel_posts" VALUES('qf233fp36h42',-1000000000040,0,102,NULL,'en');
CREATE TABLE duel_seats (
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	person_id BIGINT, 
	name TEXT, 
	points INTEGER NOT NULL, 
	times TEXT NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_duel_seats PRIMARY KEY (code, number)
);
INSERT INTO "duel_seats" VALUES('pnk32gkfn632',0,5000000001,'Ann',630,'[2.0,2.0,2.0,2.0,2.0]',1);
INSERT INTO "duel_seats" VALUES('pnk32gkfn632',1,5000000002,'Bob',0,'[null,null,null,null,null]',0);
INSERT INTO "duel_seats" VALUES('h3nwbmfqsrg5',0,5000000001,'Ann',0,'[]',0);
INSERT INTO "duel_seats" VALUES('qf233fp36h42',0,5000000001,'Ann',0,'[]',0);
CREATE TABLE duels (
	code TEXT NOT NULL, 
	hands TEXT NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	is_over BOOLEAN DEFAULT 0 NOT NULL, 
	terms TEXT NOT NULL, 
	reserved_for INTEGER, 
	is_decided BOOLEAN NOT NULL, 
	CONSTRAINT pk_duels PRIMARY KEY (code)
);
INSERT INTO "duels" VALUES('pnk32gkfn632','[{"cards":[2,8,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24561973911208546,"solutions":["(11/11+2)*8"],"solution_count":1},{"cards":[1,3,3,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3460545070467106,"solutions":["1*3*7+3"],"solution_count":1},{"cards":[2,7,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5416274612065325,"solutions":["(11-2-7)*12","(11-7)/2*12","12/2+7+11","(7+11)*2-12"],"solution_count":4},{"cards":[1,5,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7064630910385755,"solutions":["10/5*(13-1)"],"solution_count":1},{"cards":[3,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0369616313868435,"solutions":["(8*10-8)/3"],"solution_count":1}]',1773060907.0,1773060943.0,1,'{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null}',NULL,1);
INSERT INTO "duels" VALUES('h3nwbmfqsrg5','[]',1773061013.0,1773233813.0,0,'{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null}',NULL,0);
INSERT INTO "duels" VALUES('qf233fp36h42','[{"cards":[2,2,3,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09953591972037107,"solutions":["3*8+2-2","(3+8)*2+2"],"solution_count":2},{"cards":[1,7,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27741027140232133,"solutions":["1*7+8+9","(1+9-7)*8"],"solution_count":2},{"cards":[2,7,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5416274612065325,"solutions":["(11-2-7)*12","(11-7)/2*12","12/2+7+11","(7+11)*2-12"],"solution_count":4},{"cards":[1,3,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6485221267019866,"solutions":["3*12-1-11","(1+11)*3-12"],"solution_count":2},{"cards":[2,5,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8913126867184009,"solutions":["(2*5-7)*8"],"solution_count":1}]',1773061015.0,1773233815.0,0,'{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null}',18241,0);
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
INSERT INTO "game_players" VALUES(-1000000000041,0,5000000001);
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
INSERT INTO "games" VALUES(-1000000000001,0,'{"room":{"chat_id":-1000000000001,"topic":0},"starter":5000000001,"round":{"id":142483837160957,"hand":{"cards":[3,3,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.961464047315759,"solutions":["8/(3-8/3)"],"solution_count":1},"time_limit":120,"dealt_at":1773061094.0,"shown_at":1773061094.0,"message_id":131,"is_photo":true,"was_tried":true,"hints":{},"wrong_tries":{"5000000001":1,"5000000009":1},"solved_in":{},"explanations":{"5000000009":1},"drafts":{"5000000002":["8","/","("]},"benched":[5000000001],"working":"","own_hands":{}},"upcoming":[],"time_limit":120,"next_round_id":142483837160958,"next_deal_at":null,"past":[{"hand":{"cards":[1,4,5,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33307555675615047,"solutions":[],"solution_count":1},"message_id":101,"ended_at":1772625606.0,"round_id":270283695835893,"occasion":"match","seconds":4.0,"is_of_this_game":false},{"hand":{"cards":[1,5,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null,"difficulty":null,"solutions":[],"solution_count":0},"message_id":110,"ended_at":1772625687.0,"round_id":20973636809850,"occasion":"single","seconds":2.0,"is_of_this_game":false}],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"is_real_deck":true,"name":"single"}}','[3,3,8,8]');
INSERT INTO "games" VALUES(5000000001,0,'{"room":{"chat_id":5000000001,"topic":0},"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(5000000002,0,'{"room":{"chat_id":5000000002,"topic":0},"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(-1000000000030,0,'{"room":{"chat_id":-1000000000030,"topic":0},"starter":null,"round":null,"upcoming":[],"time_limit":0,"next_round_id":0,"next_deal_at":null,"past":[{"hand":{"cards":[2,3,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.41722591833028017,"solutions":[],"solution_count":1},"message_id":null,"ended_at":1772625817.0,"round_id":73847284690056,"occasion":"single","seconds":2.0,"is_of_this_game":true}],"mode":{"is_chosen":false,"has_other_rules":false,"name":"idle"}}',NULL);
INSERT INTO "games" VALUES(-1000000000002,0,'{"room":{"chat_id":-1000000000002,"topic":0},"starter":5000000001,"round":{"id":33141721799542,"hand":{"cards":[1,2,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22562574287218595,"solutions":["1*2*3*4","(1+2+3)*4","(1+3)*(2+4)"],"solution_count":3},"time_limit":240,"dealt_at":1773061123.0,"shown_at":1773061123.0,"message_id":122,"is_photo":true,"was_tried":true,"hints":{"5000000002":1},"wrong_tries":{},"solved_in":{"5000000001":3.0},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"upcoming":[],"time_limit":240,"next_round_id":33141721799543,"next_deal_at":null,"past":[{"hand":{"cards":[5,8,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6192568577831995,"solutions":[],"solution_count":1},"message_id":103,"ended_at":1772625832.0,"round_id":203044026397146,"occasion":"single","seconds":2.0,"is_of_this_game":false},{"hand":{"cards":[1,2,5,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.576904747416402,"solutions":[],"solution_count":2},"message_id":107,"ended_at":1772625839.0,"round_id":223168487491007,"occasion":"single","seconds":2.0,"is_of_this_game":false}],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"finds":[{"person_id":5000000001,"feat":"answer","expression":"1*2*3*4","seconds":3.0,"points":40,"is_capped":false,"milestone":null}],"announced":0,"announce_at":1773061129.0,"name":"hunt"}}','[1,2,3,4]');
INSERT INTO "games" VALUES(-1000000000003,7,'{"room":{"chat_id":-1000000000003,"topic":7},"starter":5000000001,"round":{"id":263175920665010,"hand":{"cards":[],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":null,"difficulty":null,"solutions":[],"solution_count":0},"time_limit":180,"dealt_at":1773061121.0,"shown_at":1773061121.0,"message_id":106,"is_photo":true,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{"5000000001":{"hand":{"cards":[2,4,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6114631586706437,"solutions":["2+4+9+9"],"solution_count":1},"late_by":0.0}}},"upcoming":[],"time_limit":180,"next_round_id":263175920665011,"next_deal_at":null,"past":[{"hand":{"cards":[1,3,3,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.47321792690132364,"solutions":[],"solution_count":2},"message_id":103,"ended_at":1773061116.0,"round_id":263175920665009,"occasion":null,"seconds":15.0,"is_of_this_game":true}],"mode":{"is_chosen":false,"has_other_rules":false,"length":2,"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"asked_level":null,"is_scheduled":false,"played":1,"untried_in_a_row":0,"lines":{"5000000001":{"points":157,"wins":1,"late":0}},"level":"hard","pool":[{"cards":[1,3,3,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.47321792690132364,"solutions":["(1+10-3)*3","(10-1)*3-3"],"solution_count":2},{"cards":[2,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4751766389910028,"solutions":["2+6+6+10","6*6-2-10","6/2*10-6"],"solution_count":3},{"cards":[4,5,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4782881996449595,"solutions":["(5+10-9)*4","(9-5)*(10-4)"],"solution_count":2},{"cards":[2,6,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4818380508330512,"solutions":["(10-8)*2*6","(2+10-8)*6","(8+10-6)*2","(10-6)*(8-2)","(8-6)*(2+10)","(6+10)*2-8","8/(2-10/6)"],"solution_count":7},{"cards":[1,3,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.48262309554084126,"solutions":["(9/3+1)*6","(6-3)*(9-1)","(3-1)*9+6","(1+9)*3-6","(6-1)*3+9"],"solution_count":5},{"cards":[3,4,7,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.48512137359967417,"solutions":["3*7+7-4","4*7+3-7","(7-3)*7-4","(7-4)*7+3"],"solution_count":4},{"cards":[3,5,6,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4880435826608487,"solutions":["(6+7-5)*3","(5+7)/3*6"],"solution_count":2},{"cards":[1,4,6,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4884734530829039,"solutions":["(1+7-4)*6","4/(7/6-1)"],"solution_count":2},{"cards":[2,4,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.49135742982204467,"solutions":["2+4+8+10","2*10+8-4","4*8+2-10","(10-4)/2*8","(8/4+10)*2","(10-8/2)*4","(10-2)*4-8","(2+10)/4*8","(2*8-10)*4","4*10-2*8","(4*10+8)/2"],"solution_count":11},{"cards":[4,5,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4929010033411786,"solutions":["(5+9-8)*4","(9-5)*4+8"],"solution_count":2},{"cards":[2,3,4,5],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4932771463814277,"solutions":["(3+5-2)*4","(3+4+5)*2"],"solution_count":2},{"cards":[4,8,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4939911667679825,"solutions":["(4+9-10)*8"],"solution_count":1},{"cards":[3,9,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.49697018141460264,"solutions":["(9+9-10)*3"],"solution_count":1},{"cards":[2,3,4,4],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.49740022182573423,"solutions":["(4-2)*3*4","4/2*3*4","(2+3)*4+4"],"solution_count":3},{"cards":[2,5,6,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4976515098690387,"solutions":["(7-5)*2*6","(2+7-5)*6","2*6+5+7"],"solution_count":3},{"cards":[1,5,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.4991274262313478,"solutions":["(10-1-5)*6","(10-6)*(1+5)"],"solution_count":2},{"cards":[4,5,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5016580710032489,"solutions":["(4+5-6)*8"],"solution_count":1},{"cards":[1,5,5,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5024855562593095,"solutions":["(9-5)*(1+5)"],"solution_count":1},{"cards":[5,6,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5041263753064498,"solutions":["(5+7-8)*6","6/(7-5)*8","(8-6)*(5+7)"],"solution_count":3},{"cards":[1,4,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5044444721006791,"solutions":["1+4+9+10"],"solution_count":1},{"cards":[1,1,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.506368782165732,"solutions":["(1+1)*7+10"],"solution_count":1},{"cards":[1,1,4,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5077733842925876,"solutions":["(1+1)*10+4"],"solution_count":1},{"cards":[1,4,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5094464828874168,"solutions":["(1+10-5)*4","(5-1)*(10-4)"],"solution_count":2},{"cards":[5,6,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5100401378755005,"solutions":["(5+9-10)*6","10/5*9+6"],"solution_count":2},{"cards":[1,5,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5103679513933649,"solutions":["(1+8-5)*6"],"solution_count":1},{"cards":[2,6,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5109913319752005,"solutions":["2+6+8+8","(8-8/2)*6","(6-2)*8-8"],"solution_count":3},{"cards":[1,3,3,6],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5110728803071247,"solutions":["(3+6-1)*3","(1+6)*3+3"],"solution_count":2},{"cards":[1,2,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5119023523525305,"solutions":["9/(1+2)*8","2*8+9-1","(9-1)*2+8"],"solution_count":3},{"cards":[1,2,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5138529165164657,"solutions":["1*2*7+10"],"solution_count":1},{"cards":[2,4,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5142983840595203,"solutions":["2*4+8+8","(8-4)*(8-2)","(4-2)*8+8","(8+8-4)*2","4/2*8+8"],"solution_count":5},{"cards":[3,5,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5143171808908127,"solutions":["3+5+8+8","(5-3)*8+8"],"solution_count":2},{"cards":[6,6,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5143966030884057,"solutions":["(6+8-10)*6","(10-8)*(6+6)"],"solution_count":2},{"cards":[1,6,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5147802404258368,"solutions":["6+9+10-1","9*(1+10/6)"],"solution_count":2},{"cards":[3,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5156845682662036,"solutions":["(5+9-6)*3","5*6+3-9","(5-3)*9+6","(9-6)*(3+5)","(9-3)*5-6","(6-3)*5+9","(5+6)*3-9"],"solution_count":7},{"cards":[2,4,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5162260372080784,"solutions":["8/4*2*6","6/(4-2)*8","2*6+4+8","(8/4+2)*6","(6-2)*4+8","4*8-2-6","(2+6)*4-8","(6+8)*2-4"],"solution_count":8},{"cards":[1,3,4,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5191490007344499,"solutions":["(10-1-3)*4","(1+3)*(10-4)","(3-1)*10+4"],"solution_count":3},{"cards":[1,2,5,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5229953615160459,"solutions":["2*9+1+5","(5-2)*(9-1)","(1+2)*5+9"],"solution_count":3},{"cards":[2,6,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5243787273516742,"solutions":["6+10+10-2","2*10+10-6"],"solution_count":2},{"cards":[4,7,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5267793776949439,"solutions":["(7+8-9)*4","9/(7-4)*8","(9-7)*(4+8)"],"solution_count":3},{"cards":[2,5,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5275916016731683,"solutions":["9/(5-2)*8","(8+9-5)*2","(9-5)*(8-2)","2+5+8+9"],"solution_count":4},{"cards":[6,6,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5281309816494423,"solutions":["(6+7-9)*6","(9-7)*(6+6)"],"solution_count":2},{"cards":[1,2,4,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5285439919081711,"solutions":["(9-1-2)*4","(4+9-1)*2","(1+9)*2+4"],"solution_count":3},{"cards":[2,3,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5305508775392299,"solutions":["6/3*2*6","(6/3+2)*6","(6-3)*(2+6)","(2+3)*6-6","(3*6-6)*2","(3+6)*2+6"],"solution_count":6},{"cards":[5,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5310357570726563,"solutions":["(5+8-9)*6","(6+9)/5*8"],"solution_count":2},{"cards":[2,3,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5329243664088756,"solutions":["2*3+9+9","2*9+9-3","(9/3+9)*2","(2+9)*3-9"],"solution_count":4},{"cards":[1,4,7,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5333010351078104,"solutions":["(7-4)*(1+7)"],"solution_count":1},{"cards":[2,2,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5376770053600549,"solutions":["(7-2-2)*8","(7-2*2)*8","2*7+2+8"],"solution_count":3},{"cards":[4,4,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5392251035125124,"solutions":["4+4+6+10","(6-4)*10+4"],"solution_count":2},{"cards":[2,2,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5410558973485458,"solutions":["2*10+6-2","2*6+2+10","(10-2)/2*6"],"solution_count":3},{"cards":[1,2,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.543328680647564,"solutions":["2*8+1+7","(7-1)/2*8","(1+7)*2+8"],"solution_count":3},{"cards":[5,9,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5448057548359574,"solutions":["9+10+10-5"],"solution_count":1},{"cards":[1,4,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5454405260795987,"solutions":["(9-1-4)*6"],"solution_count":1},{"cards":[3,4,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5459274108597043,"solutions":["(10-8)*3*4","(10-3-4)*8","(10-8/4)*3","(8+10)/3*4"],"solution_count":4},{"cards":[4,9,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5461645068460965,"solutions":["9+9+10-4"],"solution_count":1},{"cards":[1,4,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.54679930124709,"solutions":["9/(4-1)*8","4*8+1-9","(9-1)*4-8"],"solution_count":3},{"cards":[2,3,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.547667780876407,"solutions":["(9-2-3)*6","2*6+3+9","(6+9-3)*2","3*9-6/2","(6-2)*(9-3)","6/2*9-3","9/3*(2+6)","9*(3-2/6)"],"solution_count":8},{"cards":[5,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5486808566885762,"solutions":["(5+8-10)*8","10/5*8+8"],"solution_count":2},{"cards":[3,4,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5498769110132827,"solutions":["(3+10-7)*4","3+4+7+10","(7-3)*(10-4)"],"solution_count":3},{"cards":[3,4,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5520299854710796,"solutions":["(9-7)*3*4","3*9+4-7","(7-4)*9-3","(4+7)*3-9"],"solution_count":4},{"cards":[2,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5520591778860561,"solutions":["8+8+10-2","(8-10/2)*8"],"solution_count":2},{"cards":[2,2,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5522830526207975,"solutions":["2*8+10-2","8/2+2*10","(10/2-2)*8","(10-2)*2+8","(2*10-8)*2"],"solution_count":5},{"cards":[2,4,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5538830557097072,"solutions":["(10-2-4)*6","(6+10-4)*2","(2+10-6)*4","(6-2)*(10-4)","2*4+6+10","(6-4)*(2+10)","(10-6)*(2+4)"],"solution_count":7},{"cards":[6,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5565655766838487,"solutions":["(6+6-9)*8","(8-6)*9+6"],"solution_count":2},{"cards":[3,4,5,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5616029166951116,"solutions":["(4+9-5)*3","(3*5-9)*4"],"solution_count":2},{"cards":[3,4,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5640930292677513,"solutions":["3+4+8+9","(8-4)*(9-3)","(3*4-9)*8","(3+9)/4*8"],"solution_count":4},{"cards":[2,4,4,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5646572672435591,"solutions":["(7-4)*2*4","(7-2)*4+4"],"solution_count":2},{"cards":[1,4,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5652497677684117,"solutions":["(4-1)*6+6","(1+4)*6-6"],"solution_count":2},{"cards":[1,4,5,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.56664833493921,"solutions":["4*7+1-5","(5-1)*7-4"],"solution_count":2},{"cards":[1,3,5,6],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5702621855157943,"solutions":["3*6+1+5","(1+5)*3+6"],"solution_count":2},{"cards":[1,2,2,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.571163918961774,"solutions":["(1+2+9)*2"],"solution_count":1},{"cards":[3,3,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5713700087327692,"solutions":["(10-3-3)*6","(10-6)*(3+3)","(10-6/3)*3","(3*6-10)*3"],"solution_count":4},{"cards":[6,8,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5722296814198676,"solutions":["(8-6)*8+8"],"solution_count":1},{"cards":[1,4,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5740079079205995,"solutions":["(8-4)*(1+5)","(5-1)*4+8"],"solution_count":2},{"cards":[3,3,5,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5768665940522677,"solutions":["(9-5)*(3+3)","(5-3)*(3+9)","(9/3+5)*3","9/3*(3+5)"],"solution_count":4},{"cards":[2,3,4,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5775922193352913,"solutions":["(2+7-3)*4","(7-3)*(2+4)","(3+7)*2+4"],"solution_count":3},{"cards":[1,5,6,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5779754766714256,"solutions":["5*6+1-7","(7-1)*5-6"],"solution_count":2},{"cards":[2,5,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5787246287815738,"solutions":["2+5+7+10","(7+10-5)*2","(7-5)*(2+10)"],"solution_count":3},{"cards":[1,3,5,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5800708751248103,"solutions":["(7-3)*(1+5)","(3-1)*(5+7)"],"solution_count":2},{"cards":[1,3,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5803659075960899,"solutions":["3*10-1-5","3*5+10-1"],"solution_count":2},{"cards":[3,4,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5821433310909758,"solutions":["(8-6)*3*4","(8-6/3)*4","(8/4+6)*3","(3*4-8)*6","(4+8)/3*6"],"solution_count":5},{"cards":[1,2,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5829865046950259,"solutions":["2*9+7-1","2*7+1+9"],"solution_count":2},{"cards":[3,5,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5850304392276046,"solutions":["3+5+7+9","(7-5)*(3+9)","5*9-3*7","9*(5-7/3)"],"solution_count":4},{"cards":[2,3,5,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5857647293456116,"solutions":["(9-5)*2*3","3*9+2-5","(5-2)*9-3","(5*9+3)/2"],"solution_count":4},{"cards":[3,3,6,7],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5872692409312924,"solutions":["3*7+6-3","(6-3)*7+3","(3+7)*3-6"],"solution_count":3},{"cards":[6,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.5947163591804324,"solutions":["6/(10-8)*8","(10-6)*8-8","(8+10)/6*8"],"solution_count":3},{"cards":[2,3,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6005936430023155,"solutions":["2+3+9+10","9/3*(10-2)","10/2*3+9","(2*9-10)*3"],"solution_count":4},{"cards":[2,7,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.601483431696053,"solutions":["7+9+10-2","(9+10-7)*2","(9-7)*(2+10)"],"solution_count":3},{"cards":[2,4,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6030664821595437,"solutions":["(9-6)*2*4","(4-2)*9+6","(9-6/2)*4","4*9-2*6","4/2*9+6","6/(9/4-2)","9*(2+4/6)"],"solution_count":7},{"cards":[8,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6036532272982503,"solutions":["(10-8)*8+8"],"solution_count":1},{"cards":[4,5,5,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6062820299442773,"solutions":["4*5+9-5","(9-5)*5+4"],"solution_count":2},{"cards":[6,8,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6078445701083736,"solutions":["9/(9-6)*8","(9+9)/6*8"],"solution_count":2},{"cards":[1,2,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6088648843523529,"solutions":["2*10+5-1","10/2*5-1"],"solution_count":2},{"cards":[1,3,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6088766402940091,"solutions":["3*10+1-7","(3-1)*7+10"],"solution_count":2},{"cards":[2,4,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6089550795546416,"solutions":["(10-7)*2*4","(7-4)*(10-2)","(4-2)*7+10","4/2*7+10"],"solution_count":4},{"cards":[2,4,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6114631586706437,"solutions":["2+4+9+9"],"solution_count":1},{"cards":[4,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6117268438062842,"solutions":["(8+8-10)*4","(10-8)*(4+8)","4*10-8-8","8*8-4*10"],"solution_count":4},{"cards":[2,3,3,3],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.611760242841166,"solutions":["(2+3+3)*3","(3*3+3)*2"],"solution_count":2},{"cards":[2,3,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6133533849897055,"solutions":["(10-6)*2*3","(6-3)*(10-2)","(6/3+10)*2","(10-2*3)*6","(2+10)/3*6","(6+10)/2*3"],"solution_count":6},{"cards":[4,4,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6140942134030853,"solutions":["(9-6)*(4+4)","4*4*9/6"],"solution_count":2},{"cards":[1,2,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6159823494097925,"solutions":["(1+2)*10-6","(10/2-1)*6","(10-1)*2+6","(1+6)*2+10"],"solution_count":4},{"cards":[3,4,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6162873317286452,"solutions":["(4+10-6)*3","3*6+10-4","6/3*10+4","(10-4)*3+6"],"solution_count":4},{"cards":[5,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6167500283043359,"solutions":["(6-10/5)*6","10/5*(6+6)","(10-5)*6-6"],"solution_count":3},{"cards":[2,3,4,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6323077882123703,"solutions":["3*4+2+10","(2+10-4)*3","3*10-2-4","(10-4/2)*3","(3+4)*2+10"],"solution_count":5},{"cards":[1,6,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6335292203711802,"solutions":["(9-6)*(1+7)"],"solution_count":1},{"cards":[5,7,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6344909149749974,"solutions":["(5+7-9)*8","5*8-7-9"],"solution_count":2},{"cards":[2,5,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6358431863838478,"solutions":["10/5*2*6","(10/5+2)*6","(5-2)*10-6","(5+10)*2-6"],"solution_count":4},{"cards":[5,6,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6365525875570832,"solutions":["5*6/10*8","(8-5)*10-6","5*8-6-10"],"solution_count":3},{"cards":[7,8,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6401296814198676,"solutions":["(9-7)*8+8"],"solution_count":1},{"cards":[3,4,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6411752838782567,"solutions":["(9-9/3)*4","4*9-3-9","(9+9)/3*4","(9-4)*3+9"],"solution_count":4},{"cards":[4,4,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6446183378013678,"solutions":["4*7+4-8","(8-4)*7-4"],"solution_count":2},{"cards":[2,5,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6529446181224988,"solutions":["(10-2-5)*8","(8-5)*(10-2)"],"solution_count":2},{"cards":[6,7,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6538909985750312,"solutions":["(9-7)*9+6","6*7-9-9","(7+9)*9/6"],"solution_count":3},{"cards":[5,5,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6542535109930196,"solutions":["5+5+6+8"],"solution_count":1},{"cards":[4,6,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6559945344121988,"solutions":["4*9-6-6","(6-4)*9+6","(9-4)*6-6"],"solution_count":3},{"cards":[1,4,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6561005003711802,"solutions":["(7-4)*(9-1)"],"solution_count":1},{"cards":[1,7,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6561005003711802,"solutions":["(10-7)*(9-1)"],"solution_count":1},{"cards":[6,7,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6579630613407512,"solutions":["(6+7-10)*8","(8-6)*7+10","6*7-8-10"],"solution_count":3},{"cards":[4,5,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6604249116050129,"solutions":["4+5+5+10"],"solution_count":1},{"cards":[1,5,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6617103027892237,"solutions":["(9-5)*(7-1)"],"solution_count":1},{"cards":[4,4,4,10],"rules":{"target":24,"size":4,"lowest":1,"highest":10,"whole":false},"level":"hard","difficulty":0.6619031850699584,"solutions":["(4*4-10)*4","4*10-4*4"],"solution_count":2}],"seats":{"5000000001":{"skill":{"value":0.764131075313293,"hands":1},"active_in":0}},"scores":{},"edit_at":null,"name":"fitted_match"}}',NULL);
INSERT INTO "games" VALUES(-1000000000004,0,'{"room":{"chat_id":-1000000000004,"topic":0},"starter":5000000003,"round":{"id":127650287027876,"hand":{"cards":[3,4,5,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5616029166951116,"solutions":["(4+9-5)*3","(3*5-9)*4"],"solution_count":2},"time_limit":120,"dealt_at":1773061126.0,"shown_at":null,"message_id":null,"is_photo":false,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"upcoming":[],"time_limit":120,"next_round_id":127650287027877,"next_deal_at":null,"past":[],"mode":{"is_chosen":false,"has_other_rules":false,"asked_level":null,"is_real_deck":false,"name":"single"}}','[3,4,5,9]');
CREATE TABLE given_names (
	host_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_given_names PRIMARY KEY (host_id, person_id)
);
INSERT INTO "given_names" VALUES(1684682892797578279,1684682892797578279,'Host');
CREATE TABLE guarded_hands (
	cards TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_guarded_hands PRIMARY KEY (cards, until)
);
INSERT INTO "guarded_hands" VALUES('[1,3,9,12]',1773187200.0);
INSERT INTO "guarded_hands" VALUES('[2,6,6,10]',1773187200.0);
INSERT INTO "guarded_hands" VALUES('[6,8,10,13]',1773187200.0);
INSERT INTO "guarded_hands" VALUES('[1,3,3,10]',1773061281.0);
INSERT INTO "guarded_hands" VALUES('[1,1,11,13]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,6,6,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,1,3,7]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[2,12,13,13]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[3,5,5,8]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[4,6,11,11]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[3,8,10,10]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,9,11,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,2,2,8]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,4,6,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[3,3,4,8]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,2,4,6]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,6,7,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,2,3,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,3,6,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[2,2,11,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[2,4,4,8]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,5,7,11]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,1,5,8]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,4,7,8]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[2,8,9,9]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,3,3,5]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[3,8,12,13]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,2,12,13]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[8,8,12,13]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[3,7,7,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,7,8,9]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[3,8,10,11]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[5,6,11,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,7,8,8]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,5,9,9]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[3,4,5,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[2,2,4,8]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,2,3,7]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[4,6,9,10]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[4,6,12,13]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,5,8,12]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[1,4,5,11]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[3,7,11,11]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[5,6,12,13]',1773061301.0);
INSERT INTO "guarded_hands" VALUES('[2,4,9,9]',1773061301.0);
CREATE TABLE guests (
	person_id BIGINT NOT NULL, 
	review_at DOUBLE NOT NULL, 
	CONSTRAINT pk_guests PRIMARY KEY (person_id)
);
INSERT INTO "guests" VALUES(1684682892797578279,1773665815.0);
INSERT INTO "guests" VALUES(864312213634564106,1773665826.0);
INSERT INTO "guests" VALUES(1390713583239483093,1773665826.0);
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
INSERT INTO "history" VALUES(5000000001,203044026397146,-1000000000002,'single','[5,8,10,11]','HARD',6.19256857783199499145e-01,1,2.0,0,0,1772625832.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(5000000002,223168487491007,-1000000000002,'single','[1,2,5,13]','HARD',0.576904747416402,1,2.0,0,0,1772625839.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,37049168012313,5000000001,'daily','[1,3,9,12]','EASY',2.33196039830739554332e-01,1,2.0,0,0,1773057848.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(5000000001,60120460381466,5000000001,'duel','[2,8,11,11]','EASY',2.45619739112085455623e-01,1,2.0,0,0,1773060916.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,71152648059438,5000000001,'duel','[1,3,3,7]','EASY',3.46054507046710591033e-01,1,2.0,0,0,1773060918.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(5000000001,177320348807167,5000000001,'duel','[2,7,11,12]','MEDIUM',5.41627461206532490045e-01,1,2.0,0,0,1773060920.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,104297728944795,5000000001,'duel','[1,5,10,13]','HARD',7.06463091038575519142e-01,1,2.0,0,0,1773060922.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000001,78276452725740,5000000001,'duel','[3,8,8,10]','EXPERT',1.03696163138684349647e+00,1,2.0,0,0,1773060924.0,0,'24-4-1-13-0','OVERSHOOT');
INSERT INTO "history" VALUES(5000000002,239146010315562,5000000002,'duel','[2,8,11,11]','EASY',2.45619739112085455623e-01,0,2.0,0,0,1773060935.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000002,80940583496553,5000000002,'duel','[1,3,3,7]','EASY',3.46054507046710591033e-01,0,2.0,0,0,1773060937.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(5000000002,247608599012394,5000000002,'duel','[2,7,11,12]','MEDIUM',5.41627461206532490045e-01,0,2.0,0,0,1773060939.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000002,80166268592592,5000000002,'duel','[1,5,10,13]','HARD',7.06463091038575519142e-01,0,2.0,0,0,1773060941.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000002,163066365867829,5000000002,'duel','[3,8,8,10]','EXPERT',1.03696163138684349647e+00,0,2.0,0,0,1773060943.0,0,'24-4-1-13-0','OVERSHOOT');
INSERT INTO "history" VALUES(5000000001,64848548167972,5000000001,'sprint','[7,7,11,13]','EASY',7.59387196458692348421e-02,1,2.0,0,0,1773060949.0,0,'24-4-1-13-0','CANCEL');
INSERT INTO "history" VALUES(1684682892797578279,109669378394890,1684682892797578279,'practice','[1,11,12,12]','EASY',1.42450336002189925643e-01,1,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,74695857383818,1684682892797578279,'sprint','[1,9,11,12]','EASY',1.51086413115656625905e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,97886468419384,1684682892797578279,'sprint','[7,7,11,12]','EASY',1.77028730855721239123e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','QUOTIENT');
INSERT INTO "history" VALUES(1684682892797578279,174611041543809,1684682892797578279,'sprint','[1,6,6,10]','EASY',2.28311180721354312073e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,127344485452232,1684682892797578279,'sprint','[1,5,6,9]','EASY',2.96211180721354383482e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,66447758595156,1684682892797578279,'sprint','[3,7,9,9]','EASY',3.27725849352728637597e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,130308649487666,1684682892797578279,'sprint','[2,3,11,12]','EASY',3.40964536576086052477e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(1684682892797578279,65727018792846,1684682892797578279,'sprint','[2,2,10,13]','EASY',3.41604285976709776129e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','QUOTIENT');
INSERT INTO "history" VALUES(1684682892797578279,21334034687779,1684682892797578279,'sprint','[1,6,7,10]','MEDIUM',3.54864188129080770917e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,219192529484863,1684682892797578279,'sprint','[1,3,7,13]','MEDIUM',3.6207495691897717549e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(1684682892797578279,203321502247215,1684682892797578279,'sprint','[2,4,6,12]','MEDIUM',0.448288822652635,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(1684682892797578279,127182558339479,1684682892797578279,'sprint','[1,3,3,10]','MEDIUM',4.73217926901323637789e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,240229709752584,1684682892797578279,'sprint','[5,6,10,13]','MEDIUM',4.76760333396581303944e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(1684682892797578279,64386213594084,1684682892797578279,'sprint','[2,6,8,10]','MEDIUM',4.81838050833051201315e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,131091180100648,1684682892797578279,'sprint','[3,4,8,9]','HARD',5.64093029267751289168e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(1684682892797578279,214491436271895,1684682892797578279,'sprint','[5,8,11,13]','HARD',6.17795705943462558629e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,134454261272421,1684682892797578279,'sprint','[4,4,7,8]','HARD',6.44618337801367791151e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(1684682892797578279,129541693109531,1684682892797578279,'sprint','[7,8,9,13]','HARD',7.024318251663643764e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(1684682892797578279,23954625340720,1684682892797578279,'sprint','[1,5,10,11]','HARD',7.0336867923034585015e-01,0,0.0,0,0,1773061015.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(864312213634564106,77541699715804,864312213634564106,'set','[4,4,12,13]','EASY',2.70179467137743212212e-01,1,0.0,0,0,1773061026.0,0,'24-4-1-13-0','QUOTIENT');
INSERT INTO "history" VALUES(1390713583239483093,74949177338797,1390713583239483093,'set','[4,4,12,13]','EASY',2.70179467137743212212e-01,1,0.0,0,0,1773061026.0,0,'24-4-1-13-0','QUOTIENT');
INSERT INTO "history" VALUES(2335943270732698799,279688162736492,2335943270732698799,'set','[1,2,6,8]','EASY',2.71872518928454154352e-01,1,0.0,0,0,1773061026.0,0,'24-4-1-13-0','FACTORS');
INSERT INTO "history" VALUES(5000000002,251053705638787,5000000002,'daily','[1,3,9,12]','EASY',2.33196039830739554332e-01,1,2.0,0,0,1773061112.0,0,'24-4-1-13-0','SUM');
INSERT INTO "history" VALUES(5000000001,11447891540097,5000000001,'practice','[2,5,6,9]','EXPERT',1.00172109231211137192e+00,0,2.0,0,0,1773061116.0,0,'24-4-1-13-0','CORRECTION');
INSERT INTO "history" VALUES(5000000001,263175920665009,-1000000000003,'fitted_match','[1,3,3,10]','HARD',4.73217926901323637789e-01,1,2.0,0,0,1773061116.0,0,'24-4-1-10-0','FACTORS');
CREATE TABLE honours (
	chat_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	honour VARCHAR(16) NOT NULL, 
	points INTEGER NOT NULL, 
	last_day INTEGER NOT NULL, 
	CONSTRAINT pk_honours PRIMARY KEY (chat_id, period, person_id)
);
INSERT INTO "honours" VALUES(-1000000000001,'2026-W10',5000000001,'CHAMPION',404,739683);
INSERT INTO "honours" VALUES(-1000000000001,'2026-W10',5000000002,'PODIUM',77,739683);
INSERT INTO "honours" VALUES(-1000000000002,'2026-W10',5000000001,'CHAMPION',511,739683);
INSERT INTO "honours" VALUES(-1000000000002,'2026-W10',5000000002,'PODIUM',157,739683);
INSERT INTO "honours" VALUES(-1000000000002,'season-1',5000000001,'CHAMPION',590,739684);
CREATE TABLE league_entries (
	chat_id BIGINT NOT NULL, 
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, is_without_bot BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_league_entries PRIMARY KEY (chat_id)
);
INSERT INTO "league_entries" VALUES(-1000000000001,'xb53sr3rnmtr',0,0);
INSERT INTO "league_entries" VALUES(-1000000000002,'xb53sr3rnmtr',1,0);
CREATE TABLE league_results (
	chat_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	person_id BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_league_results PRIMARY KEY (chat_id, day, person_id)
);
INSERT INTO "league_results" VALUES(-1000000000001,20516,5000000001,354);
INSERT INTO "league_results" VALUES(-1000000000001,20521,5000000001,79);
INSERT INTO "league_results" VALUES(-1000000000002,20521,5000000002,79);
CREATE TABLE members (
	chat_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, has_left BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (chat_id, person_id)
);
INSERT INTO "members" VALUES(-1000000000001,5000000001,1773057844.0,0);
INSERT INTO "members" VALUES(-1000000000001,5000000002,1772625606.0,0);
INSERT INTO "members" VALUES(-1000000000030,5000000003,1772625817.0,0);
INSERT INTO "members" VALUES(-1000000000002,5000000001,1773061126.0,0);
INSERT INTO "members" VALUES(-1000000000002,5000000002,1772625839.0,0);
INSERT INTO "members" VALUES(-1000000000001,5000000009,1773061098.0,0);
INSERT INTO "members" VALUES(-1000000000003,5000000001,1773061103.0,0);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	topic BIGINT NOT NULL, 
	message TEXT NOT NULL, 
	queued_at DOUBLE NOT NULL, 
	tag BIGINT
);
INSERT INTO "outbox" VALUES(111,-1000000000004,0,'{"html":"🃏 Make 24 from <code>3 4 5 9</code>\nMedium · 120 s","kind":"deal","keyboard":[[{"label":"3","data":"key:127650287027876:3","url":null,"web_app":null,"query":null},{"label":"4","data":"key:127650287027876:4","url":null,"web_app":null,"query":null},{"label":"5","data":"key:127650287027876:5","url":null,"web_app":null,"query":null},{"label":"9","data":"key:127650287027876:9","url":null,"web_app":null,"query":null}],[{"label":"+","data":"key:127650287027876:+","url":null,"web_app":null,"query":null},{"label":"−","data":"key:127650287027876:-","url":null,"web_app":null,"query":null},{"label":"×","data":"key:127650287027876:*","url":null,"web_app":null,"query":null},{"label":"÷","data":"key:127650287027876:/","url":null,"web_app":null,"query":null}],[{"label":"(","data":"key:127650287027876:(","url":null,"web_app":null,"query":null},{"label":")","data":"key:127650287027876:)","url":null,"web_app":null,"query":null},{"label":"⌫","data":"key:127650287027876:<","url":null,"web_app":null,"query":null},{"label":"Hint","data":"key:127650287027876:hint","url":null,"web_app":null,"query":null}]],"apology":"","reply_to":null,"edits":null,"edits_caption":false,"edits_inline":null,"reaction":null,"answered_at":null,"subject":null,"job":{"language":"en","cards":[3,4,5,9],"target":24,"name":"picture"}}',1773061126.0,127650287027876);
INSERT INTO "outbox" VALUES(112,-1000000000004,0,'{"html":"That hand is in play here. Ask me when it''s over.","kind":"reply","keyboard":[],"apology":"","reply_to":101,"edits":null,"edits_caption":false,"edits_inline":null,"reaction":null,"answered_at":null,"subject":null,"job":null}',1773061126.0,NULL);
INSERT INTO "outbox" VALUES(113,-1000000000004,0,'{"html":"","kind":"reply","keyboard":[],"apology":"Something went wrong on my side. Please try again.","reply_to":102,"edits":null,"edits_caption":false,"edits_inline":null,"reaction":null,"answered_at":null,"subject":null,"job":{"target":36,"language":"en","deck":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"name":"odds"}}',1773061126.0,NULL);
CREATE TABLE peeks (
	person_id BIGINT NOT NULL, 
	cards TEXT NOT NULL, 
	target INTEGER NOT NULL, 
	round_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_peeks PRIMARY KEY (person_id, cards, target, round_id)
);
INSERT INTO "peeks" VALUES(5000000001,'[2,5,6,9]',24,11447891540097,1773061116.0);
INSERT INTO "peeks" VALUES(5000000002,'[1,2,3,4]',24,33141721799542,1773061124.0);
CREATE TABLE people (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	named_at DOUBLE NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(5000000001,'Ann',1772625604.0);
INSERT INTO "people" VALUES(5000000002,'Bob',1772625606.0);
INSERT INTO "people" VALUES(5000000003,'Cat',1772625817.0);
INSERT INTO "people" VALUES(1684682892797578279,'Teacher',1773061015.0);
INSERT INTO "people" VALUES(864312213634564106,'Cy',1773061026.0);
INSERT INTO "people" VALUES(1390713583239483093,'Cyril',1773061026.0);
INSERT INTO "people" VALUES(2335943270732698799,'Li',1773061026.0);
INSERT INTO "people" VALUES(4347004848191505401,'Ama',1773061026.0);
INSERT INTO "people" VALUES(5000000009,'Admin',1773061098.0);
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
INSERT INTO "period_endings" VALUES(-1000000000002,'2026-W10',0,1772625832.0,NULL);
INSERT INTO "period_endings" VALUES(-1000000000002,'2026-03',0,1772625832.0,1774951200.0);
INSERT INTO "period_endings" VALUES(-1000000000001,'2026-W11',0,1773057848.0,1773597600.0);
INSERT INTO "period_endings" VALUES(-1000000000002,'2026-W11',0,1773057848.0,1773597600.0);
INSERT INTO "period_endings" VALUES(-1000000000003,'2026-W11',0,1773061103.0,1773597600.0);
INSERT INTO "period_endings" VALUES(-1000000000003,'2026-03',0,1773061103.0,1774951200.0);
CREATE TABLE period_totals (
	chat_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	wins INTEGER NOT NULL, 
	CONSTRAINT pk_period_totals PRIMARY KEY (chat_id, period, person_id)
);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W10',5000000002,77,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-03',5000000002,156,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026',5000000002,156,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'season',5000000002,156,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W10',5000000001,404,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-03',5000000001,433,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026',5000000001,433,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'season',5000000001,433,1);
INSERT INTO "period_totals" VALUES(-1000000000030,'2026',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000030,'2026-03',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000030,'2026-W10',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000030,'season',5000000003,118,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-W10',5000000001,511,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-03',5000000001,630,2);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026',5000000001,630,2);
INSERT INTO "period_totals" VALUES(-1000000000002,'season-1',5000000001,590,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-W10',5000000002,157,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-03',5000000002,236,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026',5000000002,236,1);
INSERT INTO "period_totals" VALUES(-1000000000002,'season-1',5000000002,157,1);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W11',5000000001,29,0);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-W11',5000000001,119,1);
INSERT INTO "period_totals" VALUES(-1000000000003,'2026-W11',5000000001,236,0);
INSERT INTO "period_totals" VALUES(-1000000000003,'2026-03',5000000001,236,0);
INSERT INTO "period_totals" VALUES(-1000000000003,'2026',5000000001,236,0);
INSERT INTO "period_totals" VALUES(-1000000000003,'season',5000000001,236,0);
INSERT INTO "period_totals" VALUES(-1000000000002,'2026-W11',5000000002,79,0);
INSERT INTO "period_totals" VALUES(-1000000000002,'season',5000000002,79,0);
INSERT INTO "period_totals" VALUES(-1000000000001,'2026-W11',5000000002,79,0);
INSERT INTO "period_totals" VALUES(-1000000000002,'season',5000000001,40,1);
CREATE TABLE practice_plans (
	person_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	"plan" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_practice_plans PRIMARY KEY (person_id, "key")
);
INSERT INTO "practice_plans" VALUES(1684682892797578279,'24-4-1-13-0','{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null,"pool":[],"owed":[],"returned_at":0,"technique":null,"skill":{"value":0.4403998457809836,"hands":1},"recent":[[1,11,12,12]]}',1773061015.0);
INSERT INTO "practice_plans" VALUES(5000000001,'24-4-1-13-0','{"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":null,"pool":[],"owed":[{"hand":{"cards":[2,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0017210923121114,"solutions":["6/2*5+9"],"solution_count":1},"due":6}],"returned_at":0,"technique":null,"skill":{"value":1.033408250603934,"hands":12},"recent":[[1,4,5,11],[1,5,11,13],[1,3,8,9],[2,3,6,12],[3,4,8,9],[5,8,10,11],[1,3,9,12],[2,8,11,11],[1,3,3,7],[2,7,11,12],[1,5,10,13],[3,8,8,10],[7,7,11,13],[2,5,6,9]]}',1773061116.0);
CREATE TABLE profiles (
	id BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	recent_hands TEXT NOT NULL, 
	language TEXT, 
	is_language_chosen BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES(-1000000000001,'24-4-1-13-0','Asia/Shanghai','[[1,4,5,11],[1,5,11,13],[3,3,8,8]]','en',0);
INSERT INTO "profiles" VALUES(-1000000000003,'24-4-1-10-0','UTC','[[1,4,5,8],[3,3,5,9],[2,3,4,7],[1,5,6,7],[2,5,7,10],[1,3,5,7],[1,3,5,10],[3,4,6,8],[1,2,7,9],[3,5,7,9],[2,3,5,9],[3,3,6,7],[6,8,8,10],[2,3,9,10],[2,7,9,10],[2,4,6,9],[8,8,8,10],[4,5,5,9],[6,8,9,9],[1,2,5,10],[1,3,7,10],[2,4,7,10],[2,4,9,9],[4,8,8,10],[2,3,3,3],[2,3,6,10],[4,4,6,9],[1,2,6,10],[3,4,6,10],[5,6,6,10],[2,3,4,10],[1,6,7,9],[5,7,8,9],[2,5,6,10],[5,6,8,10],[7,8,8,9],[3,4,9,9],[4,4,7,8],[2,5,8,10],[6,7,9,9],[5,5,6,8],[4,6,6,9],[1,4,7,9],[1,7,9,10],[6,7,8,10],[4,5,5,10],[1,5,7,9],[4,4,4,10],[1,3,3,10],[2,4,9,9]]','zh',1);
INSERT INTO "profiles" VALUES(5000000001,'24-4-1-13-0','UTC','[[7,7,11,13],[1,2,11,12],[4,8,8,8],[2,6,6,8],[1,6,9,9],[3,8,11,12],[1,3,5,13],[1,7,10,12],[3,6,7,12],[1,4,6,7],[1,4,9,10],[5,6,8,9],[1,4,6,9],[1,2,4,11],[1,2,5,10],[4,9,9,12],[3,3,4,11],[2,6,12,13],[2,4,8,13],[4,5,6,9],[1,5,5,10],[2,3,9,12],[4,10,11,12],[3,5,10,11],[6,10,11,12],[2,5,8,12],[8,9,11,11],[2,5,12,13],[5,6,7,9],[4,9,10,11],[4,7,9,11],[3,5,8,12],[4,4,6,11],[2,3,7,9],[1,4,5,6],[2,2,6,11],[5,9,10,11],[2,5,7,9],[5,7,9,12],[6,12,12,13],[3,4,6,13],[2,5,6,9],[4,7,8,10],[2,4,11,12],[6,7,8,12],[9,11,12,13],[1,6,6,8],[2,3,5,12],[2,9,13,13],[2,3,8,13]]','en',0);
INSERT INTO "profiles" VALUES(5000000002,'24-4-1-13-0','UTC','[]','en',1);
INSERT INTO "profiles" VALUES(-1000000000030,'24-4-1-13-0','UTC','[[2,3,12,13]]','en',0);
INSERT INTO "profiles" VALUES(-1000000000002,'24-4-1-13-0','UTC','[[1,4,6,12],[3,3,4,8],[1,8,8,11],[1,2,4,6],[8,9,12,12],[1,6,7,12],[1,2,3,12],[4,4,5,5],[1,3,6,12],[2,2,11,12],[1,3,9,12],[2,4,4,8],[1,5,7,11],[3,6,7,7],[1,1,5,8],[1,10,11,12],[1,4,7,8],[2,8,9,9],[1,5,10,12],[1,3,3,5],[3,8,12,13],[1,4,6,8],[1,2,12,13],[8,8,12,13],[1,2,6,8],[3,7,7,12],[2,5,5,8],[1,7,8,9],[3,8,10,11],[3,4,4,12],[5,6,11,12],[1,7,8,8],[6,7,11,12],[1,5,9,9],[3,4,5,12],[4,7,7,8],[2,2,4,8],[1,2,10,13],[1,2,3,7],[4,6,9,10],[4,6,11,12],[4,6,12,13],[1,5,8,12],[6,6,10,13],[1,4,5,11],[3,7,11,11],[3,5,5,7],[5,6,12,13],[1,3,8,13],[1,2,3,4]]','en',0);
INSERT INTO "profiles" VALUES(-1000000000033,'24-4-1-13-0','UTC','[[2,8,11,11],[1,3,3,7],[2,7,11,12],[1,5,10,13],[3,8,8,10]]','en',0);
INSERT INTO "profiles" VALUES(-1000000000040,'24-4-1-13-0','UTC','[[2,2,3,8],[1,7,8,9],[2,7,11,12],[1,3,11,12],[2,5,7,8]]','en',0);
INSERT INTO "profiles" VALUES(1684682892797578279,'24-4-1-13-0','UTC','[[4,4,8,8],[4,6,8,9],[2,11,13,13],[1,1,3,5],[1,6,9,12],[2,7,7,11],[1,3,5,8],[1,3,4,11],[1,6,8,11],[1,6,6,9],[3,6,10,11],[1,5,8,9],[3,6,7,12],[7,8,10,13],[3,7,12,13],[1,3,6,9],[2,4,4,13],[2,3,4,5],[2,6,8,12],[2,4,8,12],[6,6,7,9],[2,2,6,10],[1,4,4,11],[4,5,7,12],[4,9,11,12],[2,4,6,10],[3,4,10,12],[1,3,5,10],[5,5,8,13],[3,5,7,9],[6,9,12,12],[2,3,6,13],[2,7,9,10],[1,7,10,13],[2,3,10,12],[2,5,7,13],[2,4,10,13],[6,9,11,12],[4,5,7,11],[6,7,8,11],[2,6,11,12],[6,6,7,10],[6,8,11,12],[4,6,8,10],[2,7,12,13],[2,3,9,12],[4,10,11,12],[7,10,11,13],[6,7,11,11],[2,2,10,11]]',NULL,0);
INSERT INTO "profiles" VALUES(-1000000000041,'24-4-1-13-0','UTC','[[4,5,7,12]]','en',0);
INSERT INTO "profiles" VALUES(-1000000000004,'24-4-1-13-0','UTC','[[3,4,5,9]]','en',0);
INSERT INTO "profiles" VALUES(5000000003,'24-4-1-13-0','UTC','[]','en',0);
CREATE TABLE pupils (
	person_id BIGINT NOT NULL, 
	class_code TEXT NOT NULL, 
	key_digest TEXT NOT NULL, 
	CONSTRAINT pk_pupils PRIMARY KEY (person_id)
);
INSERT INTO "pupils" VALUES(2335943270732698799,'qc6hprc3c6r3','204c4f5aefe8463162dc00c405ad68b7aea18ed0496f7b80f5d0ff5d8899ee5c');
INSERT INTO "pupils" VALUES(4347004848191505401,'qc6hprc3c6r3','b4cb63d62832ec15e4f14a384b2c8807c15a49694286364d5bb060aea4cb9b4d');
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
	has_other_rules BOOLEAN NOT NULL, 
	is_scheduled BOOLEAN NOT NULL, waits_for_host BOOLEAN DEFAULT 0 NOT NULL, is_locked BOOLEAN DEFAULT 0 NOT NULL, next_code TEXT, class_code TEXT, is_over BOOLEAN DEFAULT 0 NOT NULL, in_lobby BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_races PRIMARY KEY (code)
);
INSERT INTO "races" VALUES('hr32fw2325np',NULL,0,1684682892797578279,3,NULL,'[{"cards":[2,10,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09423344500284814,"solutions":["2*12+10-10","(12-10)*(2+10)"],"solution_count":2},{"cards":[4,6,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10518112920882844,"solutions":["4*6+11-11","6+11+11-4"],"solution_count":2},{"cards":[1,2,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1432552346674763,"solutions":["(6-2)*1*6","(6+6)*1*2","(6/2+1)*6","(1+2)*6+6"],"solution_count":4},{"cards":[3,3,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.173000797300365,"solutions":["3/3+11+12","(11-3*3)*12","3*11+3-12"],"solution_count":3},{"cards":[1,2,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.20064126100855084,"solutions":["2+11+12-1","2/(1-11/12)"],"solution_count":2},{"cards":[1,2,3,4],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22562574287218595,"solutions":["1*2*3*4","(1+2+3)*4","(1+3)*(2+4)"],"solution_count":3},{"cards":[2,11,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24235726857752948,"solutions":["(11/11+11)*2"],"solution_count":1},{"cards":[3,8,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.268024150851285,"solutions":["(10-9)*3*8","8+9+10-3","(10-8)*(3+9)"],"solution_count":3},{"cards":[4,4,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2694057468035608,"solutions":["4*4+12-4","4+4+4+12","(4+4)/4*12"],"solution_count":3},{"cards":[3,6,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3056325333551145,"solutions":["(12/12+3)*6","(6-12/3)*12","(12-6)/3*12","(6-3)*12-12"],"solution_count":4},{"cards":[3,5,5,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3086829126482543,"solutions":["(5/5+3)*6","(5+5)*3-6"],"solution_count":2},{"cards":[4,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3227277740168473,"solutions":["(9-8)*4*6","8/4*9+6","9*(4-8/6)"],"solution_count":3},{"cards":[4,6,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3242695661488834,"solutions":["(12-11)*4*6"],"solution_count":1},{"cards":[3,6,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3326593648802429,"solutions":["(10/10+3)*6","10*(3-6/10)"],"solution_count":2},{"cards":[1,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.35459028535777837,"solutions":["(1+10-8)*8"],"solution_count":1},{"cards":[4,4,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.36277894873590155,"solutions":["(4+4-5)*8","4*5+8-4","(8-5)*(4+4)","(8-4)*5+4","5*8-4*4"],"solution_count":5},{"cards":[1,4,4,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3710358179400465,"solutions":["4*4+9-1","(1+9-4)*4"],"solution_count":2},{"cards":[1,2,2,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.39813035818690257,"solutions":["(7-1)*2*2","(2+2)*(7-1)"],"solution_count":2},{"cards":[1,2,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.42196909684730094,"solutions":["1+2+8+13"],"solution_count":1},{"cards":[5,7,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4448715609649316,"solutions":["5+13+13-7"],"solution_count":1},{"cards":[2,6,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.44854823936284716,"solutions":["(12-10)*2*6","(10-2-6)*12","(2+12-10)*6","(10-6)/2*12","(2*6-10)*12","(12/6+10)*2","(10-12/2)*6","(2+10)/6*12","(6*10-12)/2"],"solution_count":9},{"cards":[4,5,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.478438943153912,"solutions":["5+10+13-4"],"solution_count":1},{"cards":[3,7,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4797440279741597,"solutions":["(7+11-10)*3","(10-7)*(11-3)"],"solution_count":2},{"cards":[2,3,4,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4932771463814277,"solutions":["(3+5-2)*4","(3+4+5)*2"],"solution_count":2},{"cards":[5,8,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5190123604100307,"solutions":["8+9+12-5","8/(9-5)*12"],"solution_count":2},{"cards":[2,3,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5305508775392299,"solutions":["6/3*2*6","(6/3+2)*6","(6-3)*(2+6)","(2+3)*6-6","(3*6-6)*2","(3+6)*2+6"],"solution_count":6},{"cards":[2,2,5,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5478144434502723,"solutions":["(11-5)*2*2","(2+2)*(11-5)"],"solution_count":2},{"cards":[4,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5509453408058016,"solutions":["(4+9-11)*12","4/(11-9)*12","12/4*11-9"],"solution_count":3},{"cards":[4,7,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5593115590855612,"solutions":["(7+9-10)*4","(9-7)*10+4","4*10-7-9"],"solution_count":3},{"cards":[2,5,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5790618727452941,"solutions":["5+8+13-2","2*8+13-5","(13-2*5)*8","(13-5)*2+8","(2+13)/5*8"],"solution_count":5},{"cards":[2,5,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5956205137700742,"solutions":["5+10+11-2","10/5+2*11","10/5*11+2"],"solution_count":3},{"cards":[2,4,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5996103099091483,"solutions":["(11-8)*2*4","8/4+2*11","(11-2*4)*8","8/4*11+2"],"solution_count":4},{"cards":[3,6,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6781035846419594,"solutions":["(12-3-6)*8","(8-12/3)*6"],"solution_count":2},{"cards":[2,4,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7504624830609996,"solutions":["2*13-8/4","8/4*13-2"],"solution_count":2},{"cards":[2,2,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8121217447536114,"solutions":["(6/2+9)*2","(2*9-6)*2"],"solution_count":2},{"cards":[2,5,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.834062047110079,"solutions":["12/2+5+13","(5+13)*2-12"],"solution_count":2},{"cards":[1,6,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8552171879913586,"solutions":["(11*13+1)/6"],"solution_count":1},{"cards":[5,7,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8891139674241776,"solutions":["(10-8)*(5+7)"],"solution_count":1},{"cards":[2,4,7,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9625703972877773,"solutions":["(7+7)*2-4"],"solution_count":1},{"cards":[4,7,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0086777232781974,"solutions":["8/4*7+10"],"solution_count":1}]',1773061015.0,1773104215.0,1773061015.0,0,0,1,0,'59x7rm4nqrw8',NULL,1,0);
INSERT INTO "races" VALUES('59x7rm4nqrw8',NULL,0,1684682892797578279,3,NULL,'[{"cards":[1,2,3,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.14764497968043366,"solutions":["(2-1)*3*8","(1+3)*(8-2)","(1+3+8)*2","8/(1-2/3)"],"solution_count":4},{"cards":[1,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.15108641311565663,"solutions":["(11-9)*1*12"],"solution_count":1},{"cards":[4,5,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.19446478078207002,"solutions":["(6-5)*4*6","(6/6+5)*4"],"solution_count":2},{"cards":[1,6,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.21765817110921987,"solutions":["(11-7)*1*6","1*6+7+11","(6-1)*7-11"],"solution_count":3},{"cards":[2,5,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27704328499046815,"solutions":["(5/5+2)*8"],"solution_count":1},{"cards":[3,4,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.29368162539380355,"solutions":["(3-4/4)*12","(12/4+3)*4"],"solution_count":2},{"cards":[6,7,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2990359638984671,"solutions":["7+11+12-6","(6+7-11)*12","(11-7)*(12-6)"],"solution_count":3},{"cards":[4,6,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3231801951924754,"solutions":["(10-9)*4*6","6*10/4+9","6*10-4*9","(9*10+6)/4"],"solution_count":4},{"cards":[5,6,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.34147367138646956,"solutions":["5+12+13-6","(5+12-13)*6","(13-5-6)*12"],"solution_count":3},{"cards":[1,10,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.39539376268422555,"solutions":["(13-1-10)*12","(12-10)*(13-1)"],"solution_count":2},{"cards":[1,3,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.40712547517772646,"solutions":["3+9+13-1"],"solution_count":1},{"cards":[3,6,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4260952937089486,"solutions":["(3+11-10)*6","6+10+11-3"],"solution_count":2},{"cards":[3,6,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4300969441499074,"solutions":["(3+12-11)*6","(11-3-6)*12"],"solution_count":2},{"cards":[3,6,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.43717674403874573,"solutions":["(3+6-7)*12","(7-3)*(12-6)"],"solution_count":2},{"cards":[2,6,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.49957752602760735,"solutions":["6+8+12-2","8/(6-2)*12","(6-8/2)*12","(8-2)*6-12","(12-6)/2*8","(2*8-12)*6","6*8-2*12"],"solution_count":7},{"cards":[6,6,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5040294337448487,"solutions":["(8-6)*6+12","6*6/12*8","(6+12)/6*8","6*12-6*8"],"solution_count":4},{"cards":[3,3,5,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5303164374892204,"solutions":["3+3+5+13","3*13-3*5"],"solution_count":2},{"cards":[5,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5310357570726563,"solutions":["(5+8-9)*6","(6+9)/5*8"],"solution_count":2},{"cards":[2,2,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5522830526207975,"solutions":["2*8+10-2","8/2+2*10","(10/2-2)*8","(10-2)*2+8","(2*10-8)*2"],"solution_count":5},{"cards":[2,3,4,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5775922193352913,"solutions":["(2+7-3)*4","(7-3)*(2+4)","(3+7)*2+4"],"solution_count":3},{"cards":[1,5,6,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5779754766714256,"solutions":["5*6+1-7","(7-1)*5-6"],"solution_count":2},{"cards":[2,3,4,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5911686219982722,"solutions":["(3+13-4)*2","2*4+3+13","(13-3)*2+4"],"solution_count":3},{"cards":[6,9,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5932143599836963,"solutions":["6/(12-9)*12","(9-6)*12-12","(6+12)/9*12"],"solution_count":3},{"cards":[1,2,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6159823494097925,"solutions":["(1+2)*10-6","(10/2-1)*6","(10-1)*2+6","(1+6)*2+10"],"solution_count":4},{"cards":[5,7,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6344909149749974,"solutions":["(5+7-9)*8","5*8-7-9"],"solution_count":2},{"cards":[7,10,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6452923657941245,"solutions":["10/(12-7)*12","(10-7)*12-12"],"solution_count":2},{"cards":[4,6,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6559945344121988,"solutions":["4*9-6-6","(6-4)*9+6","(9-4)*6-6"],"solution_count":3},{"cards":[3,4,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6567827232216212,"solutions":["(4+11-7)*3","(7-4)*(11-3)","(7+11)/3*4"],"solution_count":3},{"cards":[3,3,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6943158311640054,"solutions":["3*10+3-9"],"solution_count":1},{"cards":[4,5,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6968430215416794,"solutions":["4*5+11-7","(11-7)*5+4"],"solution_count":2},{"cards":[2,3,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7147421068212753,"solutions":["(7-3)*(8-2)","(7+8-3)*2","(2+7)/3*8","8/(7/3-2)"],"solution_count":4},{"cards":[3,5,6,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7166467547092421,"solutions":["3*6+11-5","(11-5)*3+6","(3*5-11)*6"],"solution_count":3},{"cards":[6,7,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7226192692043497,"solutions":["6/(9-7)*8"],"solution_count":1},{"cards":[5,7,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7471716592689258,"solutions":["(9-7)*(5+7)"],"solution_count":1},{"cards":[3,6,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.750671111714273,"solutions":["(6+10-8)*3"],"solution_count":1},{"cards":[1,3,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.763605147346995,"solutions":["3*11-1-8"],"solution_count":1},{"cards":[4,10,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.771854604944119,"solutions":["(12-10)*10+4"],"solution_count":1},{"cards":[2,5,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8236396746777688,"solutions":["(11-5)/2*8","(5+11)*2-8"],"solution_count":2},{"cards":[6,9,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8393752004274715,"solutions":["(13-11)*9+6"],"solution_count":1},{"cards":[2,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0017210923121114,"solutions":["6/2*5+9"],"solution_count":1}]',1773061015.0,1773104215.0,1773104395.0,0,0,1,0,NULL,NULL,0,1);
INSERT INTO "races" VALUES('cn8dw6f2bvh9',NULL,0,1684682892797578279,3,NULL,'[{"cards":[9,9,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07593401434707087,"solutions":["9+11+13-9"],"solution_count":1},{"cards":[10,10,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.08592040835706077,"solutions":["10+11+13-10"],"solution_count":1},{"cards":[1,12,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.08691391735680454,"solutions":["(13/13+1)*12"],"solution_count":1},{"cards":[2,2,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10711683161374175,"solutions":["4*6+2-2","(4-2)*2*6","(4/2+2)*6","(2+4+6)*2","(6-2)*(2+4)"],"solution_count":5},{"cards":[1,3,4,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.13236251777789199,"solutions":["1*3*4+12","(1+4-3)*12","(12-4)*1*3","4/(3-1)*12"],"solution_count":4},{"cards":[1,2,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2573139080772244,"solutions":["1*2*6+12","(6/2-1)*12","6/(1+2)*12"],"solution_count":3},{"cards":[2,4,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26975252402528904,"solutions":["(5-4)*2*12","(5-2)*4+12","(5-2)*(12-4)"],"solution_count":3},{"cards":[1,5,6,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.29183557856966075,"solutions":["1*5*6-6"],"solution_count":1},{"cards":[8,8,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2973211864544561,"solutions":["8/8+10+13","8*13-8*10"],"solution_count":2},{"cards":[4,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3227277740168473,"solutions":["(9-8)*4*6","8/4*9+6","9*(4-8/6)"],"solution_count":3},{"cards":[2,11,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3297914018397975,"solutions":["(13/13+11)*2","2*13+11-13","(13-11)*13-2","(13+13)/2+11"],"solution_count":4},{"cards":[1,6,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3523793136654543,"solutions":["(9-1-6)*12","(1+12-9)*6","12/(9/6-1)","6/(1-9/12)"],"solution_count":4},{"cards":[1,3,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3972941075565248,"solutions":["(1+5-3)*8","3*5+1+8","(8-3)*5-1"],"solution_count":3},{"cards":[1,3,4,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.41211307919842827,"solutions":["3*4+1+11","(1+11-4)*3","(4-1)*(11-3)"],"solution_count":3},{"cards":[1,6,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.42541559092795933,"solutions":["(1+9-6)*6"],"solution_count":1},{"cards":[3,6,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4260952937089486,"solutions":["(3+11-10)*6","6+10+11-3"],"solution_count":2},{"cards":[3,6,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.43717674403874573,"solutions":["(3+6-7)*12","(7-3)*(12-6)"],"solution_count":2},{"cards":[7,8,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4437671079369906,"solutions":["8+10+13-7"],"solution_count":1},{"cards":[1,3,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.48262309554084126,"solutions":["(9/3+1)*6","(6-3)*(9-1)","(3-1)*9+6","(1+9)*3-6","(6-1)*3+9"],"solution_count":5},{"cards":[2,3,4,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4932771463814277,"solutions":["(3+5-2)*4","(3+4+5)*2"],"solution_count":2},{"cards":[2,6,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.49957752602760735,"solutions":["6+8+12-2","8/(6-2)*12","(6-8/2)*12","(8-2)*6-12","(12-6)/2*8","(2*8-12)*6","6*8-2*12"],"solution_count":7},{"cards":[6,6,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5281309816494423,"solutions":["(6+7-9)*6","(9-7)*(6+6)"],"solution_count":2},{"cards":[2,2,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5410558973485458,"solutions":["2*10+6-2","2*6+2+10","(10-2)/2*6"],"solution_count":3},{"cards":[4,5,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5473100414302454,"solutions":["(4+5-7)*12","4/(7-5)*12"],"solution_count":2},{"cards":[4,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5509453408058016,"solutions":["(4+9-11)*12","4/(11-9)*12","12/4*11-9"],"solution_count":3},{"cards":[3,4,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5693203240672717,"solutions":["(12-10)*3*4","(3*4-10)*12","(10-4)/3*12","(10-12/3)*4","12/(3-10/4)"],"solution_count":5},{"cards":[5,5,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5804817901525835,"solutions":["(13-5-5)*8","(8-5)*(13-5)"],"solution_count":2},{"cards":[3,5,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5850304392276046,"solutions":["3+5+7+9","(7-5)*(3+9)","5*9-3*7","9*(5-7/3)"],"solution_count":4},{"cards":[2,3,6,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5945489661634836,"solutions":["2*13-6/3","2+3+6+13","6/3*13-2"],"solution_count":3},{"cards":[2,7,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.601483431696053,"solutions":["7+9+10-2","(9+10-7)*2","(9-7)*(2+10)"],"solution_count":3},{"cards":[2,3,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6311724282607996,"solutions":["(10/2-3)*12","12/3+2*10","3*10-12/2","3*12-2-10","10/(2+3)*12","(2*10-12)*3","(2+10)*3-12"],"solution_count":7},{"cards":[2,5,7,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6385467172426477,"solutions":["2*13+5-7","(7-5)*13-2","5*7+2-13","(5*7+13)/2"],"solution_count":4},{"cards":[6,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6703204086041322,"solutions":["(11-9)*6+12"],"solution_count":1},{"cards":[6,7,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7129246245114644,"solutions":["(7+8-11)*6","(7+11)/6*8"],"solution_count":2},{"cards":[2,6,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.741245660672709,"solutions":["12/6+2*11","12/6*11+2","12/(6-11/2)"],"solution_count":3},{"cards":[6,8,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.75414062102014,"solutions":["6/(11-8)*12"],"solution_count":1},{"cards":[4,6,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7595112015872554,"solutions":["(10-6)*4+8","(8-6)*10+4"],"solution_count":2},{"cards":[2,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7722797506144857,"solutions":["(9-3)*2+12"],"solution_count":1},{"cards":[4,10,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.774171787230125,"solutions":["12/4+10+11"],"solution_count":1},{"cards":[6,7,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9024181350602778,"solutions":["(11-6)*7-11"],"solution_count":1}]',1773061026.0,1773104226.0,1773104406.0,0,0,1,0,NULL,'qc6hprc3c6r3',0,1);
INSERT INTO "races" VALUES('2zhwg7gs3s9t',-1000000000002,0,5000000009,3,'EASY','[{"cards":[1,1,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.13137125752911916,"solutions":["1+11+13-1"],"solution_count":1},{"cards":[1,6,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.014490144843708141,"solutions":["1*6+6+12","(6/6+1)*12","1*6*6-12"],"solution_count":3},{"cards":[1,1,3,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.051557527490136645,"solutions":["(1+7)*1*3","(1+3)*(7-1)"],"solution_count":2},{"cards":[2,12,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.06892547829828555,"solutions":["2*12+13-13"],"solution_count":1},{"cards":[3,5,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.09504312021880373,"solutions":["3*8+5-5","(8-5)*(3+5)"],"solution_count":2},{"cards":[4,6,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10518112920882844,"solutions":["4*6+11-11","6+11+11-4"],"solution_count":2},{"cards":[3,8,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.12018172388371307,"solutions":["3*8+10-10"],"solution_count":1},{"cards":[1,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.15108641311565663,"solutions":["(11-9)*1*12"],"solution_count":1},{"cards":[1,2,2,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.1533292220728099,"solutions":["(2+2-1)*8","(2*2-1)*8"],"solution_count":2},{"cards":[1,4,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.15796796653301015,"solutions":["(6-4)*1*12","(12-6)*1*4","6/(4-1)*12","(12/4+1)*6","12/(6/4-1)"],"solution_count":5},{"cards":[3,3,4,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.16001278513162198,"solutions":["(4-3)*3*8","(4-3/3)*8","(8-4)*(3+3)"],"solution_count":3},{"cards":[1,2,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.18220737996370506,"solutions":["(2-1)*4*6","(4-1)*(2+6)"],"solution_count":2},{"cards":[1,6,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.20577885603436907,"solutions":["(1+7-6)*12","6+7+12-1","(12-1-7)*6","(7-1)*6-12"],"solution_count":4},{"cards":[1,2,3,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.20768515046845804,"solutions":["(1+3-2)*12","(1+3)/2*12","12/(3/2-1)"],"solution_count":3},{"cards":[1,3,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2095210329365924,"solutions":["6/3*1*12","(6-1-3)*12","(3-1)*6+12","(1+3)*(12-6)","12/(1-3/6)"],"solution_count":5},{"cards":[2,2,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.21110898765350206,"solutions":["2/2+11+12"],"solution_count":1},{"cards":[2,4,4,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24087567346956518,"solutions":["(4/4+2)*8","(2+8-4)*4","2*8+4+4","2*4*4-8","(8-4/2)*4","4*8-2*4","(4-2)*(4+8)","(8-4)*(2+4)","(4+4)*2+8","(4+8)/2*4"],"solution_count":10},{"cards":[1,5,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24359918519468265,"solutions":["1+5+7+11","1*5*7-11","(7-5)*(1+11)","(11-7)*(1+5)"],"solution_count":4},{"cards":[1,1,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24971721392122753,"solutions":["(5-1-1)*8"],"solution_count":1},{"cards":[1,4,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2502566458275558,"solutions":["(7-4)*1*8","4*8-1-7","(8-4)*(7-1)","(1+7)*4-8"],"solution_count":4},{"cards":[2,8,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2556037712437417,"solutions":["(9/9+2)*8","8+9+9-2"],"solution_count":2},{"cards":[1,3,3,5],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26670799966061604,"solutions":["(3+5)*1*3","(5-1)*(3+3)"],"solution_count":2},{"cards":[3,8,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.26749915266082985,"solutions":["(13-12)*3*8","(13-3-8)*12","(3+13)/8*12"],"solution_count":3},{"cards":[1,2,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27054147807239004,"solutions":["1+12+13-2","2/(13/12-1)"],"solution_count":2},{"cards":[8,8,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2714266190215527,"solutions":["12+13-8/8"],"solution_count":1},{"cards":[3,7,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2756220548084964,"solutions":["(3-7/7)*12"],"solution_count":1},{"cards":[1,7,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27741027140232133,"solutions":["1*7+8+9","(1+9-7)*8"],"solution_count":2},{"cards":[3,8,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.28507792549160876,"solutions":["(11-10)*3*8"],"solution_count":1},{"cards":[5,6,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.29434364845321526,"solutions":["6+11+12-5","(5+11-12)*6","(11-5)*6-12"],"solution_count":3},{"cards":[1,7,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.29445908948837807,"solutions":["1+7+8+8"],"solution_count":1},{"cards":[1,5,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3024319502242877,"solutions":["1+5+9+9"],"solution_count":1},{"cards":[3,4,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.30467590777862175,"solutions":["(3+4-5)*12","3+4+5+12","4/(5-3)*12","12/3+4*5","(3+5)/4*12","(12/4+5)*3","12/3*5+4","(4*5-12)*3"],"solution_count":8},{"cards":[2,2,4,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3150184539341324,"solutions":["(4-2/2)*8","2*2*4+8","(2+2)*4+8","2*4+2*8","(2+4)/2*8","(8/2+2)*4","(2*8-4)*2","(2+8)*2+4"],"solution_count":8},{"cards":[1,2,3,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3226052864262256,"solutions":["(2+7-1)*3","3*7+1+2","(1+2)*7+3"],"solution_count":3},{"cards":[4,6,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3231801951924754,"solutions":["(10-9)*4*6","6*10/4+9","6*10-4*9","(9*10+6)/4"],"solution_count":4},{"cards":[4,6,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3242695661488834,"solutions":["(13-12)*4*6"],"solution_count":1},{"cards":[1,5,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.32432309138028903,"solutions":["(8-1-5)*12","5+8+12-1","8/(5-1)*12","(12-8)*(1+5)"],"solution_count":4},{"cards":[1,4,5,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.33307555675615047,"solutions":["(11-5)*1*4"],"solution_count":1},{"cards":[3,7,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3335617657366664,"solutions":["(11/11+7)*3"],"solution_count":1},{"cards":[5,6,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.34147367138646956,"solutions":["5+12+13-6","(5+12-13)*6","(13-5-6)*12"],"solution_count":3}]',1773061118.0,1773061121.0,1773061301.0,0,0,0,0,NULL,NULL,0,0);
CREATE TABLE ratings (
	person_id BIGINT NOT NULL, 
	is_named BOOLEAN DEFAULT 0 NOT NULL, 
	mu DOUBLE, 
	sigma DOUBLE, 
	rating INTEGER, contests INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (person_id)
);
INSERT INTO "ratings" VALUES(5000000002,1,2.76353894931404973087e+01,8.06590141354368,1138,1);
INSERT INTO "ratings" VALUES(5000000001,0,2.23646105068595026912e+01,8.06590141354368,927,1);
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
INSERT INTO "records" VALUES(-1000000000001,5000000001,433,1,3,2.0,2.0,1,1,'{}',NULL,'[[1772625687.0,50]]',1773061096.0,739684,0);
INSERT INTO "records" VALUES(-1000000000001,5000000002,156,1,1,4.0,4.0,0,1,'{"easy":1}','[1,4,5,11]','[[1772625606.0,77]]',1772625606.0,739679,1);
INSERT INTO "records" VALUES(5000000001,5000000001,433,0,4,0.0,2.0,0,0,'{}','[3,4,8,9]','[[1772625774.0,79],[1772625776.0,118],[1772625778.0,157],[1773057848.0,79]]',1773057848.0,739684,1);
INSERT INTO "records" VALUES(-1000000000030,5000000003,118,1,1,2.0,2.0,1,1,'{"medium":1}','[2,3,12,13]','[[1772625817.0,118]]',1772625817.0,739679,1);
INSERT INTO "records" VALUES(-1000000000002,5000000001,630,2,2,5.0,2.0,1,1,'{"hard":1,"easy":1}','[5,8,10,11]','[[1772625832.0,157],[1773061126.0,40]]',1773061126.0,739684,1);
INSERT INTO "records" VALUES(-1000000000002,5000000002,236,1,1,2.0,2.0,0,1,'{"hard":1}','[1,2,5,13]','[[1772625839.0,157]]',1772625839.0,739679,1);
INSERT INTO "records" VALUES(-1000000000001,5000000009,0,0,1,0.0,NULL,0,0,'{}',NULL,'[]',1773061098.0,739684,0);
INSERT INTO "records" VALUES(-1000000000003,5000000001,236,0,1,0.0,2.0,0,0,'{}','[1,3,3,10]','[[1773061103.0,157]]',1773061103.0,739684,1);
INSERT INTO "records" VALUES(5000000002,5000000002,79,0,1,0.0,2.0,0,0,'{}','[1,3,9,12]','[[1773061112.0,79]]',1773061112.0,739684,1);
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
INSERT INTO "results" VALUES(7,-1000000000002,5000000001,'single','answer','[5,8,10,11]','8+10+11-5',157,2.0,1,1772625832.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(8,-1000000000002,5000000002,'single','answer','[1,2,5,13]','(1+2)*(13-5)',157,2.0,1,1772625839.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(9,5000000001,5000000001,'daily','answer','[1,3,9,12]','1*3+9+12',79,2.0,0,1773057848.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(10,-1000000000001,5000000001,'single','false_claim','[3,3,8,8]',NULL,-50,2.0,1,1773061096.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(11,-1000000000003,5000000001,'fitted_match','answer','[1,3,3,10]','(1+10-3)*3',157,2.0,1,1773061103.0,'24-4-1-10-0');
INSERT INTO "results" VALUES(12,5000000002,5000000002,'daily','answer','[1,3,9,12]','1*3+9+12',79,2.0,0,1773061112.0,'24-4-1-13-0');
INSERT INTO "results" VALUES(13,-1000000000002,5000000001,'hunt','answer','[1,2,3,4]','1*2*3*4',40,3.0,1,1773061126.0,'24-4-1-13-0');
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
	round_id BIGINT, is_excluded BOOLEAN DEFAULT 0 NOT NULL, hints INTEGER DEFAULT '0' NOT NULL, name TEXT, shared_row TEXT, 
	CONSTRAINT pk_runs PRIMARY KEY (course, "key", person_id)
);
INSERT INTO "runs" VALUES('set','nrdvq9pm7h6z',5000000002,'{"course":"set","key":"nrdvq9pm7h6z","person_id":5000000002,"in_chat":true,"round":{"id":224738730895868,"hand":{"cards":[6,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6009408480281131,"solutions":["9+10+11-6","9*10-6*11"],"solution_count":2},"time_limit":900,"dealt_at":1772625810.0,"shown_at":null,"message_id":null,"is_photo":false,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":"4*6+3-3","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":0,"previous":{"cards":[3,3,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10922204942643104,"solutions":[],"solution_count":1},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1772625810.0,"seconds_away":0.0}',0,1,224738730895868,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('daily','20521',5000000001,'{"course":"daily","key":"20521","person_id":5000000001,"in_chat":true,"round":{"id":272307115159461,"hand":{"cards":[2,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4751766389910028,"solutions":["2+6+6+10","6*6-2-10","6/2*10-6"],"solution_count":3},"time_limit":900,"dealt_at":1773057848.0,"shown_at":null,"message_id":null,"is_photo":false,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"1*3+9+12","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":79,"previous":{"cards":[1,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23319603983073955,"solutions":[],"solution_count":4},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773057848.0,"seconds_away":0.0}',79,1,272307115159461,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('duel','pnk32gkfn632',5000000001,'{"course":"duel","key":"pnk32gkfn632","person_id":5000000001,"in_chat":true,"round":null,"position":4,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"(11/11+2)*8","is_capped":false,"withheld":0},"1":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"1*3*7+3","is_capped":false,"withheld":0},"2":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":118,"answer":"(11-2-7)*12","is_capped":false,"withheld":0},"3":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":157,"answer":"10/5*(13-1)","is_capped":false,"withheld":0},"4":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":197,"answer":"(8*10-8)/3","is_capped":false,"withheld":0}},"played":5,"solved":5,"points":630,"previous":{"cards":[3,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0369616313868435,"solutions":[],"solution_count":1},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773060922.0,"seconds_away":0.0}',630,5,NULL,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('duel','pnk32gkfn632',5000000002,'{"course":"duel","key":"pnk32gkfn632","person_id":5000000002,"in_chat":true,"round":null,"position":4,"marks":{"0":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"1":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"2":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"3":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"4":{"fate":"passed","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0}},"played":5,"solved":0,"points":0,"previous":{"cards":[3,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0369616313868435,"solutions":[],"solution_count":1},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773060941.0,"seconds_away":0.0}',0,0,NULL,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('sprint','dkvbkw7v7vgx',5000000001,'{"course":"sprint","key":"dkvbkw7v7vgx","person_id":5000000001,"in_chat":true,"round":null,"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":0,"answer":"7+11+13-7","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":0,"previous":{"cards":[7,7,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07593871964586923,"solutions":[],"solution_count":2},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773060949.0,"seconds_away":0.0}',0,1,NULL,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('practice','24-4-1-13-0',1684682892797578279,'{"course":"practice","key":"24-4-1-13-0","person_id":1684682892797578279,"in_chat":false,"round":{"id":41179789166713,"hand":{"cards":[4,6,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.287386382108383,"solutions":["(8-7)*4*6","(4+6-7)*8"],"solution_count":2},"time_limit":900,"dealt_at":1773061015.0,"shown_at":null,"message_id":null,"is_photo":false,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"position":1,"marks":{},"played":1,"solved":1,"points":0,"previous":{"cards":[1,11,12,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.14245033600218993,"solutions":[],"solution_count":1},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061015.0,"seconds_away":0.0}',0,1,41179789166713,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('race','hr32fw2325np',1684682892797578279,'{"course":"race","key":"hr32fw2325np","person_id":1684682892797578279,"in_chat":false,"round":null,"position":0,"marks":{},"played":0,"solved":0,"points":0,"previous":null,"peeked":[],"is_forfeited":false,"is_excluded":false,"name":"Host","is_named_by_host":true,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":0.0,"seconds_away":0.0}',0,0,NULL,0,0,'Host',NULL);
INSERT INTO "runs" VALUES('race','59x7rm4nqrw8',1684682892797578279,'{"course":"race","key":"59x7rm4nqrw8","person_id":1684682892797578279,"in_chat":false,"round":null,"position":0,"marks":{},"played":0,"solved":0,"points":0,"previous":null,"peeked":[],"is_forfeited":false,"is_excluded":false,"name":"Host","is_named_by_host":true,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":0.0,"seconds_away":0.0}',0,0,NULL,0,0,'Host',NULL);
INSERT INTO "runs" VALUES('sprint','x6xf5bpc8cc6',1684682892797578279,'{"course":"sprint","key":"x6xf5bpc8cc6","person_id":1684682892797578279,"in_chat":false,"round":null,"position":17,"marks":{"0":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"1":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"2":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"3":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"4":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"5":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"6":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"7":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"8":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"9":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"10":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"11":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"12":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"13":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"14":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"15":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"16":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0},"17":{"fate":"passed","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":null,"is_capped":false,"withheld":0}},"played":18,"solved":0,"points":0,"previous":{"cards":[1,5,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7033686792303459,"solutions":[],"solution_count":1},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061015.0,"seconds_away":0.0}',0,0,NULL,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('set','8wsbb5b9kgzt',864312213634564106,'{"course":"set","key":"8wsbb5b9kgzt","person_id":864312213634564106,"in_chat":false,"round":null,"position":0,"marks":{"0":{"fate":"solved","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":"12+13-4/4","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":0,"previous":{"cards":[4,4,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2701794671377432,"solutions":[],"solution_count":2},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":"zqgvtmppt8zc","is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061026.0,"seconds_away":0.0}',0,1,NULL,0,0,NULL,'zqgvtmppt8zc');
INSERT INTO "runs" VALUES('set','8wsbb5b9kgzt',1390713583239483093,'{"course":"set","key":"8wsbb5b9kgzt","person_id":1390713583239483093,"in_chat":false,"round":null,"position":0,"marks":{"0":{"fate":"solved","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":"12+13-4/4","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":0,"previous":{"cards":[4,4,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2701794671377432,"solutions":[],"solution_count":2},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":"zqgvtmppt8zc","is_merged_away":true,"shown_in_chat":null,"paused_after":null,"seen_at":1773061026.0,"seconds_away":0.0}',0,1,NULL,0,0,NULL,'zqgvtmppt8zc');
INSERT INTO "runs" VALUES('set','8tnrntfxzw94',2335943270732698799,'{"course":"set","key":"8tnrntfxzw94","person_id":2335943270732698799,"in_chat":false,"round":{"id":143376089654111,"hand":{"cards":[2,2,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.69192234044658,"solutions":["2*9+8-2"],"solution_count":1},"time_limit":900,"dealt_at":1773061026.0,"shown_at":null,"message_id":null,"is_photo":false,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"position":1,"marks":{"0":{"fate":"solved","seconds":0.0,"wrong_tries":0,"hints":0,"points":0,"answer":"(1+8)*2+6","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":0,"previous":{"cards":[1,2,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27187251892845415,"solutions":[],"solution_count":3},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061026.0,"seconds_away":0.0}',0,1,143376089654111,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('daily','20521',5000000002,'{"course":"daily","key":"20521","person_id":5000000002,"in_chat":true,"round":{"id":35554301040767,"hand":{"cards":[2,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4751766389910028,"solutions":["2+6+6+10","6*6-2-10","6/2*10-6"],"solution_count":3},"time_limit":900,"dealt_at":1773061112.0,"shown_at":null,"message_id":null,"is_photo":false,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"position":1,"marks":{"0":{"fate":"solved","seconds":2.0,"wrong_tries":0,"hints":0,"points":79,"answer":"1*3+9+12","is_capped":false,"withheld":0}},"played":1,"solved":1,"points":79,"previous":{"cards":[1,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.23319603983073955,"solutions":[],"solution_count":4},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061112.0,"seconds_away":0.0}',79,1,35554301040767,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('practice','24-4-1-13-0',5000000001,'{"course":"practice","key":"24-4-1-13-0","person_id":5000000001,"in_chat":true,"round":{"id":75273895732834,"hand":{"cards":[2,3,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8821907753536563,"solutions":["3*13-2-13"],"solution_count":1},"time_limit":900,"dealt_at":1773061116.0,"shown_at":null,"message_id":null,"is_photo":false,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"position":1,"marks":{},"played":1,"solved":0,"points":0,"previous":{"cards":[2,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0017210923121114,"solutions":[],"solution_count":1},"peeked":[],"is_forfeited":false,"is_excluded":false,"name":null,"is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061116.0,"seconds_away":0.0}',0,0,75273895732834,0,0,NULL,NULL);
INSERT INTO "runs" VALUES('race','2zhwg7gs3s9t',5000000001,'{"course":"race","key":"2zhwg7gs3s9t","person_id":5000000001,"in_chat":true,"round":{"id":35979277396073,"hand":{"cards":[1,1,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":-0.13137125752911916,"solutions":["1+11+13-1"],"solution_count":1},"time_limit":900,"dealt_at":1773061121.0,"shown_at":null,"message_id":null,"is_photo":false,"was_tried":false,"hints":{},"wrong_tries":{},"solved_in":{},"explanations":{},"drafts":{},"benched":[],"working":"","own_hands":{}},"position":0,"marks":{},"played":0,"solved":0,"points":0,"previous":null,"peeked":[],"is_forfeited":false,"is_excluded":false,"name":"Ann","is_named_by_host":false,"alias":null,"shared_row":null,"is_merged_away":false,"shown_in_chat":null,"paused_after":null,"seen_at":1773061121.0,"seconds_away":0.0}',0,0,35979277396073,0,0,'Ann',NULL);
CREATE TABLE schedules (
	chat_id BIGINT NOT NULL, 
	schedules TEXT NOT NULL, 
	CONSTRAINT pk_schedules PRIMARY KEY (chat_id)
);
INSERT INTO "schedules" VALUES(-1000000000001,'[{"minute_of_day":1260,"topic":0,"unplayed_days":0,"is_paused":false,"game":"match","weekdays":[],"started_at":0.0,"day":null,"words":""}]');
INSERT INTO "schedules" VALUES(-1000000000002,'[{"minute_of_day":1110,"topic":0,"unplayed_days":0,"is_paused":false,"game":"race","weekdays":[0,4],"started_at":0.0,"day":null,"words":""},{"minute_of_day":540,"topic":0,"unplayed_days":0,"is_paused":false,"game":"daily","weekdays":[],"started_at":0.0,"day":null,"words":""}]');
CREATE TABLE seasons (
	chat_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	title TEXT, 
	first_day DATE NOT NULL, 
	begun_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	CONSTRAINT pk_seasons PRIMARY KEY (chat_id, number)
);
INSERT INTO "seasons" VALUES(-1000000000002,1,NULL,'0001-01-01',0.0,1773061028.0);
INSERT INTO "seasons" VALUES(-1000000000002,2,'Spring','2026-03-09',1773061028.0,NULL);
CREATE TABLE seen_events (
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_seen_events PRIMARY KEY ("key")
);
INSERT INTO "seen_events" VALUES('update:500058',1773057844.0);
INSERT INTO "seen_events" VALUES('update:500059',1773057846.0);
INSERT INTO "seen_events" VALUES('update:500060',1773057848.0);
INSERT INTO "seen_events" VALUES('update:500061',1773057850.0);
INSERT INTO "seen_events" VALUES('update:500062',1773060901.0);
INSERT INTO "seen_events" VALUES('update:500063',1773060903.0);
INSERT INTO "seen_events" VALUES('update:500064',1773060905.0);
INSERT INTO "seen_events" VALUES('update:500065',1773060907.0);
INSERT INTO "seen_events" VALUES('update:500066',1773060911.0);
INSERT INTO "seen_events" VALUES('update:500067',1773060913.0);
INSERT INTO "seen_events" VALUES('update:500068',1773060914.0);
INSERT INTO "seen_events" VALUES('update:500069',1773060916.0);
INSERT INTO "seen_events" VALUES('update:500070',1773060918.0);
INSERT INTO "seen_events" VALUES('update:500071',1773060920.0);
INSERT INTO "seen_events" VALUES('update:500072',1773060922.0);
INSERT INTO "seen_events" VALUES('update:500073',1773060924.0);
INSERT INTO "seen_events" VALUES('update:500074',1773060930.0);
INSERT INTO "seen_events" VALUES('update:500075',1773060932.0);
INSERT INTO "seen_events" VALUES('update:500076',1773060933.0);
INSERT INTO "seen_events" VALUES('update:500077',1773060935.0);
INSERT INTO "seen_events" VALUES('update:500078',1773060937.0);
INSERT INTO "seen_events" VALUES('update:500079',1773060939.0);
INSERT INTO "seen_events" VALUES('update:500080',1773060941.0);
INSERT INTO "seen_events" VALUES('update:500081',1773060943.0);
INSERT INTO "seen_events" VALUES('update:500082',1773060947.0);
INSERT INTO "seen_events" VALUES('update:500083',1773060949.0);
INSERT INTO "seen_events" VALUES('update:500084',1773060951.0);
INSERT INTO "seen_events" VALUES('update:500085',1773061011.0);
INSERT INTO "seen_events" VALUES('update:500086',1773061013.0);
INSERT INTO "seen_events" VALUES('update:500088',1773061015.0);
INSERT INTO "seen_events" VALUES('204c4f5aefe8463162dc00c405ad68b7aea18ed0496f7b80f5d0ff5d8899ee5c',1773061026.0);
INSERT INTO "seen_events" VALUES('update:500089',1773061028.0);
INSERT INTO "seen_events" VALUES('update:500090',1773061030.0);
INSERT INTO "seen_events" VALUES('update:500091',1773061032.0);
INSERT INTO "seen_events" VALUES('update:500092',1773061034.0);
INSERT INTO "seen_events" VALUES('update:500093',1773061094.0);
INSERT INTO "seen_events" VALUES('update:500094',1773061096.0);
INSERT INTO "seen_events" VALUES('update:500095',1773061098.0);
INSERT INTO "seen_events" VALUES('update:500096',1773061099.0);
INSERT INTO "seen_events" VALUES('update:500097',1773061099.0);
INSERT INTO "seen_events" VALUES('update:500098',1773061099.0);
INSERT INTO "seen_events" VALUES('update:500100',1773061101.0);
INSERT INTO "seen_events" VALUES('update:500099',1773061101.0);
INSERT INTO "seen_events" VALUES('update:500101',1773061103.0);
INSERT INTO "seen_events" VALUES('update:500102',1773061110.0);
INSERT INTO "seen_events" VALUES('update:500103',1773061112.0);
INSERT INTO "seen_events" VALUES('update:500104',1773061114.0);
INSERT INTO "seen_events" VALUES('update:500105',1773061116.0);
INSERT INTO "seen_events" VALUES('update:500106',1773061118.0);
INSERT INTO "seen_events" VALUES('update:500107',1773061120.0);
INSERT INTO "seen_events" VALUES('update:500108',1773061121.0);
INSERT INTO "seen_events" VALUES('update:500109',1773061123.0);
INSERT INTO "seen_events" VALUES('update:500110',1773061124.0);
INSERT INTO "seen_events" VALUES('update:500111',1773061126.0);
INSERT INTO "seen_events" VALUES('update:500112',1773061126.0);
INSERT INTO "seen_events" VALUES('update:500113',1773061126.0);
INSERT INTO "seen_events" VALUES('update:500114',1773061126.0);
INSERT INTO "seen_events" VALUES('update:500115',1773061126.0);
CREATE TABLE set_aside (
	id INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	content TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_set_aside PRIMARY KEY (id)
);
INSERT INTO "set_aside" VALUES(1,'games','{"chat_id": -1000000000041, "topic": 0, "state": "{}", "live_cards": [4, 5, 7, 12]}',1773061034.0);
CREATE TABLE sets (
	code TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	hands TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	closes_at DOUBLE NOT NULL, class_code TEXT, 
	CONSTRAINT pk_sets PRIMARY KEY (code)
);
INSERT INTO "sets" VALUES('nrdvq9pm7h6z',5000000001,'Week 3','[{"cards":[3,3,4,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.10922204942643104,"solutions":["4*6+3-3"],"solution_count":1},{"cards":[6,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6009408480281131,"solutions":["9+10+11-6","9*10-6*11"],"solution_count":2}]',1772625805.0,1772841600.0,NULL);
INSERT INTO "sets" VALUES('8wsbb5b9kgzt',1684682892797578279,'','[{"cards":[4,4,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2701794671377432,"solutions":["12+13-4/4","(13-4)*4-12"],"solution_count":2}]',1773061026.0,1780876800.0,NULL);
INSERT INTO "sets" VALUES('8tnrntfxzw94',1684682892797578279,'','[{"cards":[1,2,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.27187251892845415,"solutions":["6/2*1*8","(6-1-2)*8","(1+8)*2+6"],"solution_count":3},{"cards":[2,2,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.69192234044658,"solutions":["2*9+8-2"],"solution_count":1}]',1773061026.0,1780876800.0,'qc6hprc3c6r3');
CREATE TABLE sightings (
	chat_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_sightings PRIMARY KEY (chat_id, person_id)
);
INSERT INTO "sightings" VALUES(-1000000000041,5000000001,1773061032.0);
INSERT INTO "sightings" VALUES(-1000000000001,5000000001,1773061094.0);
INSERT INTO "sightings" VALUES(-1000000000003,5000000001,1773061101.0);
INSERT INTO "sightings" VALUES(-1000000000002,5000000009,1773061118.0);
INSERT INTO "sightings" VALUES(-1000000000002,5000000001,1773061123.0);
INSERT INTO "sightings" VALUES(-1000000000004,5000000003,1773061126.0);
CREATE TABLE signups (
	chat_id BIGINT NOT NULL, 
	starts_at BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	CONSTRAINT pk_signups PRIMARY KEY (chat_id, starts_at, person_id)
);
INSERT INTO "signups" VALUES(-1000000000001,1773061200,5000000001);
CREATE TABLE sprint_bests (
	person_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	CONSTRAINT pk_sprint_bests PRIMARY KEY (person_id, day)
);
INSERT INTO "sprint_bests" VALUES(5000000001,20521,1);
CREATE TABLE sprints (
	code TEXT NOT NULL, 
	hands TEXT NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	is_over BOOLEAN DEFAULT 0 NOT NULL, 
	person_id BIGINT NOT NULL, 
	result TEXT, 
	CONSTRAINT pk_sprints PRIMARY KEY (code)
);
INSERT INTO "sprints" VALUES('dkvbkw7v7vgx','[{"cards":[7,7,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07593871964586923,"solutions":["7+11+13-7","(11-7)*(13-7)"],"solution_count":2},{"cards":[1,2,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.20064126100855084,"solutions":["2+11+12-1","2/(1-11/12)"],"solution_count":2},{"cards":[4,8,8,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.22925358959434874,"solutions":["(4-8/8)*8","(8-4)*8-8","8/4*8+8"],"solution_count":3},{"cards":[2,6,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.24687976686653468,"solutions":["(6/6+2)*8","(8-6)*2*6","(2+8-6)*6","(6-6/2)*8","(2*6-8)*6"],"solution_count":5},{"cards":[1,6,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2529297102878083,"solutions":["1*6+9+9","(9-6)*(9-1)"],"solution_count":2},{"cards":[3,8,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2759497402282391,"solutions":["(12-11)*3*8"],"solution_count":1},{"cards":[1,3,5,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3158002350317408,"solutions":["(13-5)*1*3","(5-3)*(13-1)"],"solution_count":2},{"cards":[1,7,10,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3853450623799569,"solutions":["(10-1-7)*12","10/(1-7/12)"],"solution_count":2},{"cards":[3,6,7,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.43717674403874573,"solutions":["(3+6-7)*12","(7-3)*(12-6)"],"solution_count":2},{"cards":[1,4,6,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4884734530829039,"solutions":["(1+7-4)*6","4/(7/6-1)"],"solution_count":2},{"cards":[1,4,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5044444721006791,"solutions":["1+4+9+10"],"solution_count":1},{"cards":[5,6,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5310357570726563,"solutions":["(5+8-9)*6","(6+9)/5*8"],"solution_count":2},{"cards":[1,4,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.5454405260795987,"solutions":["(9-1-4)*6"],"solution_count":1},{"cards":[1,2,4,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5722157766299913,"solutions":["(4-2)*(1+11)","(1+11)/2*4","(11-1)*2+4"],"solution_count":3},{"cards":[1,2,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6088648843523529,"solutions":["2*10+5-1","10/2*5-1"],"solution_count":2},{"cards":[4,9,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6780108499019569,"solutions":["(9+9-12)*4","9*(4-12/9)"],"solution_count":2},{"cards":[3,3,4,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7149167927287372,"solutions":["3*3+4+11","(11-4)*3+3"],"solution_count":2},{"cards":[2,6,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7404946874648375,"solutions":["2*13-12/6","12/6*13-2","12/(13/2-6)"],"solution_count":3},{"cards":[2,4,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7504624830609996,"solutions":["2*13-8/4","8/4*13-2"],"solution_count":2},{"cards":[4,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7613558161560121,"solutions":["4+5+6+9"],"solution_count":1},{"cards":[1,5,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7663445351615414,"solutions":["(10-5)*5-1"],"solution_count":1},{"cards":[2,3,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7722797506144857,"solutions":["(9-3)*2+12"],"solution_count":1},{"cards":[4,10,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.774171787230125,"solutions":["12/4+10+11"],"solution_count":1},{"cards":[3,5,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7812662924256425,"solutions":["3*10+5-11","(10-3)*5-11"],"solution_count":2},{"cards":[6,10,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8056270306159299,"solutions":["10/(11-6)*12"],"solution_count":1},{"cards":[2,5,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8086993949232606,"solutions":["(2*5-8)*12","(2+8)/5*12"],"solution_count":2},{"cards":[8,9,11,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8127484486333125,"solutions":["(11-8)*11-9"],"solution_count":1},{"cards":[2,5,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.834062047110079,"solutions":["12/2+5+13","(5+13)*2-12"],"solution_count":2},{"cards":[5,6,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8393752004274715,"solutions":["(7-5)*9+6"],"solution_count":1},{"cards":[4,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.862049965559132,"solutions":["(11-9)*10+4"],"solution_count":1},{"cards":[4,7,9,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8711161874759208,"solutions":["(7-4)*11-9","(9-4)*7-11"],"solution_count":2},{"cards":[3,5,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8860977803194906,"solutions":["(3*5-12)*8","(3+12)/5*8"],"solution_count":2},{"cards":[4,4,6,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8943398920018754,"solutions":["(11-6)*4+4"],"solution_count":1},{"cards":[2,3,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9079674337332786,"solutions":["(7-2)*3+9","(3*7-9)*2","(7+9)/2*3"],"solution_count":3},{"cards":[1,4,5,6],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9614617548683041,"solutions":["6/(5/4-1)","4/(1-5/6)"],"solution_count":2},{"cards":[2,2,6,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9668742157376544,"solutions":["(11-2)*2+6"],"solution_count":1},{"cards":[5,9,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9704799675265727,"solutions":["5*9-10-11"],"solution_count":1},{"cards":[2,5,7,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9714750841877449,"solutions":["5*7-2-9"],"solution_count":1},{"cards":[5,7,9,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9933740664180861,"solutions":["(5+9)/7*12"],"solution_count":1},{"cards":[6,12,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9938145915563537,"solutions":["(12*13-12)/6"],"solution_count":1},{"cards":[3,4,6,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9942331907167001,"solutions":["(3+13)/4*6","6/(13/4-3)"],"solution_count":2},{"cards":[2,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0017210923121114,"solutions":["6/2*5+9"],"solution_count":1},{"cards":[4,7,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0086777232781974,"solutions":["8/4*7+10"],"solution_count":1},{"cards":[2,4,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0166362257655241,"solutions":["(11-2)*4-12"],"solution_count":1},{"cards":[6,7,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0269227493464868,"solutions":["(6+8)/7*12"],"solution_count":1},{"cards":[9,11,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0367144326836044,"solutions":["(9+13)/11*12"],"solution_count":1},{"cards":[1,6,6,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.1179645422882676,"solutions":["6/(1-6/8)"],"solution_count":1},{"cards":[2,3,5,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.148186976375344,"solutions":["12/(3-5/2)"],"solution_count":1},{"cards":[2,9,13,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.1497954284007066,"solutions":["(9+13)/2+13"],"solution_count":1},{"cards":[2,3,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.1668598580770437,"solutions":["(3+13)*2-8"],"solution_count":1}]',1773060947.0,1773060951.0,1,5000000001,'{"name":"Ann","solved":1,"today":1,"week":1,"ever":1,"slowest":{"cards":[7,7,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.07593871964586923,"solutions":["7+11+13-7","(11-7)*(13-7)"],"solution_count":2},"slowest_seconds":2.0,"is_record":true}');
INSERT INTO "sprints" VALUES('x6xf5bpc8cc6','[{"cards":[1,9,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.15108641311565663,"solutions":["(11-9)*1*12"],"solution_count":1},{"cards":[7,7,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.17702873085572124,"solutions":["7/7+11+12","(12-7)*7-11"],"solution_count":2},{"cards":[1,6,6,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2283111807213543,"solutions":["(10-6)*1*6"],"solution_count":1},{"cards":[1,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.2962111807213544,"solutions":["(9-5)*1*6"],"solution_count":1},{"cards":[3,7,9,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.32772584935272864,"solutions":["(9/9+7)*3","(9-7)*(3+9)","(7*9+9)/3"],"solution_count":3},{"cards":[2,3,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.34096453657608605,"solutions":["3+11+12-2"],"solution_count":1},{"cards":[2,2,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"easy","difficulty":0.3416042859767098,"solutions":["2/2+10+13"],"solution_count":1},{"cards":[1,6,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.35486418812908077,"solutions":["(1+10-7)*6","1+6+7+10","(10-6)*(7-1)"],"solution_count":3},{"cards":[1,3,7,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.3620749569189772,"solutions":["1+3+7+13","(1+3)*(13-7)"],"solution_count":2},{"cards":[2,4,6,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.448288822652635,"solutions":["2+4+6+12","(4-2)*6+12","4/2*6+12","(2*4-6)*12","(12-4)/2*6","(2+4)*6-12","(2+6)/4*12","(12-2*4)*6","(4*6-12)*2","12/(2-6/4)"],"solution_count":10},{"cards":[1,3,3,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.47321792690132364,"solutions":["(1+10-3)*3","(10-1)*3-3"],"solution_count":2},{"cards":[5,6,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4767603333965813,"solutions":["6+10+13-5"],"solution_count":1},{"cards":[2,6,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"medium","difficulty":0.4818380508330512,"solutions":["(10-8)*2*6","(2+10-8)*6","(8+10-6)*2","(10-6)*(8-2)","(8-6)*(2+10)","(6+10)*2-8","8/(2-10/6)"],"solution_count":7},{"cards":[3,4,8,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.5640930292677513,"solutions":["3+4+8+9","(8-4)*(9-3)","(3*4-9)*8","(3+9)/4*8"],"solution_count":4},{"cards":[5,8,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6177957059434626,"solutions":["(5+11-13)*8","(11-8)*(13-5)"],"solution_count":2},{"cards":[4,4,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.6446183378013678,"solutions":["4*7+4-8","(8-4)*7-4"],"solution_count":2},{"cards":[7,8,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7024318251663644,"solutions":["(7+9-13)*8"],"solution_count":1},{"cards":[1,5,10,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7033686792303459,"solutions":["10/5*(1+11)"],"solution_count":1},{"cards":[3,6,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"hard","difficulty":0.7259414159742116,"solutions":["6/3+9+13","3*13-6-9","(3+13)*9/6"],"solution_count":3},{"cards":[4,5,6,9],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7613558161560121,"solutions":["4+5+6+9"],"solution_count":1},{"cards":[8,8,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7727344875106597,"solutions":["8*11-8*8"],"solution_count":1},{"cards":[5,6,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7875282151078103,"solutions":["(9-6)*(13-5)"],"solution_count":1},{"cards":[1,3,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.788054249696749,"solutions":["(10-1)/3*8"],"solution_count":1},{"cards":[5,7,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.7966564003711801,"solutions":["(10-7)*(13-5)"],"solution_count":1},{"cards":[3,5,7,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.798014575893174,"solutions":["(7-3)*(11-5)","(7*11-5)/3"],"solution_count":2},{"cards":[2,5,7,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8048153811039936,"solutions":["2*5+7+7"],"solution_count":1},{"cards":[2,6,10,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.808265086490925,"solutions":["(13-10)*(2+6)","10/2+6+13","(13-6)*2+10"],"solution_count":3},{"cards":[2,5,5,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8183795747081173,"solutions":["2*7+5+5"],"solution_count":1},{"cards":[2,4,5,7],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8304504338785641,"solutions":["(4-2)*(5+7)","(5+7)/2*4"],"solution_count":2},{"cards":[2,3,5,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8317246423117239,"solutions":["2*8+3+5","(3+5)*2+8","8/(2-5/3)"],"solution_count":3},{"cards":[1,6,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8552171879913586,"solutions":["(11*13+1)/6"],"solution_count":1},{"cards":[5,7,10,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8783354151229454,"solutions":["10/5*7+10"],"solution_count":1},{"cards":[4,5,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8793435907859832,"solutions":["(7-5)*10+4"],"solution_count":1},{"cards":[5,5,8,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8844703024760273,"solutions":["5*8-5-11"],"solution_count":1},{"cards":[3,5,8,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8860977803194906,"solutions":["(3*5-12)*8","(3+12)/5*8"],"solution_count":2},{"cards":[2,5,7,8],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.8913126867184009,"solutions":["(2*5-7)*8"],"solution_count":1},{"cards":[3,5,9,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9093823302558719,"solutions":["10/5*(3+9)","(10-5)*3+9"],"solution_count":2},{"cards":[3,3,7,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.941801542099113,"solutions":["(3*7-13)*3"],"solution_count":1},{"cards":[2,4,5,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9465397678151165,"solutions":["2*5+4+10"],"solution_count":1},{"cards":[3,5,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9555313554121747,"solutions":["5*8-3-13"],"solution_count":1},{"cards":[6,6,9,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9872632620151569,"solutions":["6*13-6*9"],"solution_count":1},{"cards":[3,6,7,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":0.9889122833147157,"solutions":["6/3*7+10"],"solution_count":1},{"cards":[4,7,11,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0145453557669457,"solutions":["4*11-7-13"],"solution_count":1},{"cards":[2,4,11,12],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0166362257655241,"solutions":["(11-2)*4-12"],"solution_count":1},{"cards":[3,8,8,10],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0369616313868435,"solutions":["(8*10-8)/3"],"solution_count":1},{"cards":[7,10,12,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0414148073957799,"solutions":["(7+13)/10*12"],"solution_count":1},{"cards":[4,5,6,11],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.057279310297067,"solutions":["(5+11)/4*6"],"solution_count":1},{"cards":[5,6,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0624625609456113,"solutions":["(5+13)/6*8"],"solution_count":1},{"cards":[2,2,6,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.0817569292902873,"solutions":["(2+13)*2-6"],"solution_count":1},{"cards":[2,3,8,13],"rules":{"target":24,"size":4,"lowest":1,"highest":13,"whole":false},"level":"expert","difficulty":1.1668598580770437,"solutions":["(3+13)*2-8"],"solution_count":1}]',1773061015.0,1773061015.0,1,1684682892797578279,'{"name":"Teacher","solved":0,"today":0,"week":0,"ever":0,"slowest":null,"slowest_seconds":0.0,"is_record":false}');
CREATE TABLE streaks (
	person_id BIGINT NOT NULL, 
	streak TEXT NOT NULL, 
	CONSTRAINT pk_streaks PRIMARY KEY (person_id)
);
INSERT INTO "streaks" VALUES(5000000001,'{"length":1,"last_day":20521,"begun_at":1773057846.0,"time_zone":"UTC"}');
INSERT INTO "streaks" VALUES(5000000002,'{"length":1,"last_day":20521,"begun_at":1773061110.0,"time_zone":"UTC"}');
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
INSERT INTO "timers" VALUES('endings','',1773061441.0,1,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('schedule','-1000000000001:0',1773061200.0,1,-1000000000001,0,NULL);
INSERT INTO "timers" VALUES('schedule','-1000000000002:0',1773080700.0,1,-1000000000002,0,NULL);
INSERT INTO "timers" VALUES('duel','h3nwbmfqsrg5',1773233813.0,0,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('duel','qf233fp36h42',1773233815.0,0,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('race','59x7rm4nqrw8',1773104215.0,0,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('race','cn8dw6f2bvh9',1773104226.0,0,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('game','-1000000000041:0',1773061152.0,1,-1000000000041,0,NULL);
INSERT INTO "timers" VALUES('game','-1000000000001:0',1773061214.0,1,-1000000000001,0,NULL);
INSERT INTO "timers" VALUES('race','2zhwg7gs3s9t',1773061301.0,1,NULL,NULL,NULL);
INSERT INTO "timers" VALUES('game','-1000000000003:7',1773061301.0,1,-1000000000003,7,NULL);
INSERT INTO "timers" VALUES('game','-1000000000002:0',1773061129.0,1,-1000000000002,0,NULL);
INSERT INTO "timers" VALUES('retry','5000000003:0:5000000003',1773061136.0,1,5000000003,0,'{"sender_id": 5000000003, "person": {"id": 5000000003, "name": "Cat", "named_at": 1773061126.0}, "is_admin": null, "at": 1773061126.0, "message_id": 100, "is_in_forum": false, "quoted_id": null, "quoted_person": null, "membership": null, "language_code": "en", "may_complain": true, "is_addressed": true, "toast": "", "is_alert": false, "opens": null, "inline_id": null, "words": "/24 =36"}');
CREATE TABLE tokens (
	digest BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, at DOUBLE DEFAULT '0' NOT NULL, use TEXT DEFAULT 'playing' NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest)
);
INSERT INTO "tokens" VALUES(3772283498226186165,1684682892797578279,1773061015.0,'playing');
INSERT INTO "tokens" VALUES(1310949375098456956,864312213634564106,1773061026.0,'playing');
INSERT INTO "tokens" VALUES(3929092748458214424,1390713583239483093,1773061026.0,'playing');
INSERT INTO "tokens" VALUES(1820008951035773915,2335943270732698799,1773061026.0,'playing');
CREATE TABLE wanted_exports (
	person_id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	words TEXT NOT NULL, 
	asked_at DOUBLE NOT NULL, 
	CONSTRAINT pk_wanted_exports PRIMARY KEY (person_id)
);
INSERT INTO "wanted_exports" VALUES(5000000009,-1000000000002,'last season',1773061030.0);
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
CREATE INDEX ix_duel_posts_chat_id ON duel_posts (chat_id);
CREATE INDEX ix_rivals_rival_id ON rivals (rival_id);
CREATE INDEX ix_guests_review_at ON guests (review_at);
CREATE INDEX ix_history_person_id_rules_at ON history (person_id, rules, at);
CREATE INDEX ix_members_chat_id_has_left ON members (chat_id, has_left);
CREATE INDEX ix_ratings_rating ON ratings (rating);
CREATE INDEX ix_sprints_ends_at ON sprints (ends_at);
CREATE INDEX ix_sprints_person_id ON sprints (person_id);
CREATE INDEX ix_duels_ends_at ON duels (ends_at);
CREATE INDEX ix_duel_seats_person_id ON duel_seats (person_id);
CREATE INDEX ix_ratings_is_named_rating ON ratings (is_named, rating);
CREATE INDEX ix_daily_credits_person_id ON daily_credits (person_id);
CREATE INDEX ix_daily_credits_day ON daily_credits (day);
CREATE INDEX ix_duel_posts_inline_key ON duel_posts (inline_key);
CREATE INDEX ix_dismissals_ended_at ON dismissals (ended_at);
CREATE INDEX ix_given_names_person_id ON given_names (person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',113);
COMMIT;
