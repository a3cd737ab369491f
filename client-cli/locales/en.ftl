# All that `tauler` says, in English. Every other catalog has the same keys and variables.
# Commands that are typed, such as `pass`, are the same in every language.

## Words that many screens use

points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
watchers = { $count } watching
game =
    { $game ->
        [words] words
        [dice] dice
        [duplicate] duplicate
       *[other] { $game }
    }
preset =
    { $preset ->
        [classic] classic
        [standard21] 21 by 21
        [classroom] classroom
        [simple] simple
        [tavern] tavern
       *[other] { $preset }
    }
set-name =
    { $name ->
        [english] English
        [catalan] Catalan
        [norwegian] Norwegian
        [dutch] Dutch
        [french] French
        [german] German
        [polish] Polish
        [spanish] Spanish
        [swedish] Swedish
        [english_super] English, 200 tiles
        [english_edited] English, edited
        [classroom] classroom
       *[other] { $name }
    }
status =
    { $status ->
        [waiting] waiting
        [playing] playing
        [finished] finished
       *[other] { $status }
    }
direction =
    { $direction ->
        [right] right
        [down] down
        [up] up
       *[other] { $direction }
    }
bot-name = Bot ({ $grade })
grade =
    { $grade ->
        [beginner] beginner
        [easy] easy
        [casual] casual
        [steady] steady
        [keen] keen
        [medium] medium
        [strong] strong
        [master] master
       *[other] { $grade }
    }
grade-bot = { $grade } bot
grade-scoring = { $bot }, about { $score } points
reason =
    { $reason ->
        [went_out] went out
        [rack] tiles left
        [withdrawn] withdrawn
        [challenge] a challenge failed
        [time] overtime
        [challenge_penalty] a wrong challenge
        [bust_penalty] third bust in a row
        [passed] passed
        [out_of_tiles] out of tiles
        [lost_challenge] lost a challenge
        [conflict] a square held another letter
        [off_board] the word ran off the board
        [missing_tile] the rack lacked a tile
       *[other] { $reason }
    }
ending =
    { $reason ->
        [went_out] the last tile was played
        [scoreless_turns] too many turns without a score
        [all_retired] everyone retired
        [challenge] a lost challenge decided it
        [target] target reached
        [resigned] resigned
        [timed_out] time ran out
        [log_limit] the server's limit on moves was reached
        [no_show] not everyone sat down in time
        [declined] the invitation was declined
        [withdrawn] the invitation was withdrawn
        [aborted] aborted
        [abandoned] claimed, as the opponent had gone
        [no_tiles] the tiles ran out
        [no_move] nothing more could be laid
        [rounds] the last round was played
       *[other] { $reason }
    }
practice = practice
rated = rated
private = private
alone = alone
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
program-name = { $name } (program)
until = until { $moment }
for-good = for good
left-seconds = { $seconds } s left
left-minutes = { $minutes } min left
left-hours = { $hours } h left
left-days = { $days } days left
answers-yes = y yes
answers-no = n no
yes-or-no = { $question } (y/n)
error = error: { $cause }
warning = warning: { $cause }

## Refusals

refusal =
    { $code ->
        [bad_request] the server did not understand that
        [bad_option] the server cannot make a room with these rules
        [bad_token] the server does not know this player
        [unsupported_protocol] this client is too old or too new for the server
        [no_such_room] there is no such room; check the code
        [room_full] every seat is taken
        [not_seated] you have no seat in this room
        [not_playing] the game has not started, or is over for you
        [not_your_turn] it is not your turn
        [not_allowed] that is not allowed just now
        [stale] the game moved on before your move arrived; look again
        [off_board] the word runs off the board
        [conflict] the word runs over another letter
        [missing_tile] your rack lacks a tile
        [no_new_tile] lay at least one tile from your rack
        [bad_direction] words do not run that way in this game
        [not_connected] the word must touch a tile on the board
        [not_a_word] that is not in the word list
        [bad_keep] keep only dice that were thrown and that score
        [below_minimum] the turn is worth too little to bank; roll on
        [rate_limited] that was too fast for the server; wait a moment
        [limit_reached] a limit of the server is reached, as on open rooms; finish or leave one, or try later
        [unavailable] the server cannot do that just now
        [damaged] what the server has stored is damaged, and trying again will not help; tell whoever runs it
        [name_taken] an account has that name, or one that looks like it
        [bad_credentials] the name or the password is wrong
        [no_such_player] no account has that name, and no player that id
        [banned] a moderator has banned you from this server
       *[other] something went wrong: { $message }
    }
refused = Refused: { $cause }
banned = a moderator has banned you from this server { $until }: { $reason }
no-reason = no reason given
no-such-player = no account is called `{ $player }`, and no player has that id
outcome-unknown = It may or may not have been done; look before you try again.

## Causes of refusals: why-CAUSE takes the values that docs/protocol.md lists

why-too-long = the limit is { $most } characters
why-not-plain-text = use one line of plain text, with no tabs
why-empty = it cannot be empty
why-repeated = name each only once
why-unknown-name = `{ $given }` is unknown; did you mean `{ $nearest }`? Valid: { $allowed }
why-missing-field = `{ $name }` is missing
why-out-of-range = give a whole number from { $least } to { $most }
why-needs-one-time = give either clock.initial_s, for the game, or clock.per_turn_s, for each turn
why-needs-game-time = added time and overtime go only with a time for the game, clock.initial_s
why-other-game = this game has no such thing
why-bad-side = give an odd number from { $least } to { $most }
why-side-differs = this board has { $side }; leave the option out, or add -o layout=generated
why-board-size = a board has 1 to { $most } rows and columns
why-bad-square = row { $row } has `{ $given }`; a square is one of . l L q p P Q
why-ragged-board = row { $row } is not as long as row 1
why-no-centre = words must connect from a centre square, so both sides must be odd, not { $rows } by { $cols }
why-narrow-board = the first word needs two squares in a direction that words may run
why-rich-board = one line has too many word premiums to count every time; use fewer, or -o premiums_count=once
why-too-few-tiles = the racks need { $least } tiles, and this set has { $size }
why-script-overdraws = they take { $wanted } of { $tile }, and the set has { $most }
why-word-count = give 1 to { $most } words
why-in-challenge-game = you are playing a game with challenges ({ $room }); look words up once it is over
why-awaits-host = the host has not started the game yet
why-only-host = only the room's host may start its game or end a round
why-nobody-seated = nobody has a seat yet, and the game needs one player at least
why-round-over = that round is over, and this is round { $round }
why-replacements = a word may be replaced { $most } times in a round, so your last one stands
why-needs-host = this game needs a host to start it; make a room, or join one
why-open-seating = anyone with the room's code may join this game, so it has no invitations, choice of seat or ratings
why-no-rematch-yet = the host has not asked for a rematch yet
why-tops-need-list = duplicate needs a word list to find its tops
why-no-vowels = duplicate needs tiles with both vowels and consonants
why-in-duplicate-game = you are playing a duplicate game ({ $room }), in which this could help you; finish it or resign first
why-in-word-game = you are playing a word game ({ $room }); a file or a scripted game can be analysed once it is over
why-still-playing = a game is analysed once it is over
why-no-analysis = this kind of game has no analysis
why-unrated = that move cannot be rated in this turn
why-analyses = { $most } games from your network are being analysed; wait a moment
why-daily-analysis = your network has had its { $most } analysed turns for today
why-lexicon-not-shared = the server's operator has not shared it with --share-lexicon { $lexicon }
why-unusable-lexicon = it cannot be used with these tiles
why-needs-lexicon = a word list must settle them; choose one, or have bad words refused at once
why-needs-opponent = someone must make them; add a seat, or have bad words refused at once
why-needs-challenges = this needs challenges; choose a rule under which a bad word stays until it is challenged
why-rule-count = a game has 1 to { $most } of them
why-backward-straight = a straight cannot end below its start
why-scores-nothing = none can apply to this many dice, so the game would never end
why-uneven-steps = { $points } is no multiple of { $least }, the least that dice score, so a player might never be able to meet the target
why-always-hot = every combination takes all the dice, so nobody could ever bank
why-nobody-before = a turn can be taken over only from another player; add a seat
why-no-triple = the bonus is added to a triple, and no rule scores three alike
why-scores-too-much = a roll could score too much to count; use fewer dice or points
why-unreachable = no turn can score more than { $most }, so the game would never end
why-other-direction = here words run { $directions }
why-off-board = { $word } runs off the board, which is { $rows } by { $cols }
why-square-taken = row { $row }, column { $col } already holds { $tile }
why-square-empty = a dot stands for a tile on the board, but row { $row }, column { $col } is empty
why-lacks-tile = you have no { $tile }; your rack is { $rack }
why-lacks-another = you have no other { $tile }; your rack is { $rack }
why-lacks-blank = you have no blank for that; your rack is { $rack }
why-unknown-tile = this set has no tile { $tile }
why-unreadable-tiles = ? goes before a blank's letter, and brackets round one tile, as in [NY]
why-first-word = the first word must cover row { $row }, column { $col }, and have two tiles or more
why-not-in-list =
    { $count ->
        [one] { $words } is not in the word list
       *[other] { $words } are not in the word list
    }
why-not-formed = the last move did not form { $word }; it formed { $words }
why-no-challenges = there is nothing to challenge: here bad words are refused at once
why-nothing-to-challenge = there is no move to challenge
why-went-out = the last tiles are played, so pass or challenge
why-small-bag = an exchange needs { $least } tiles in the bag, which has { $bag }
why-no-exchanges = this game has no exchanges
why-lexicon-missing = the game is paused until the server has the word list { $lexicon } again
why-roll-first = there are no dice to keep yet; roll first
why-bad-dice = give at most { $most } dice, each from 1 to 6
why-keep-one = keep at least one die that scores
why-not-rolled = you cannot keep { $dice }; the roll is { $roll }
why-not-scoring = every die that you keep must score, and { $dice } would not
why-past-target = these dice score { $points }, and the target is { $most } away; keep less
why-hot-dice = all the dice have scored, so they must be rolled; roll, or keep fewer
why-not-leftover = keep { $dice } to take over the last turn, or nothing to start afresh
why-first-bank = your first bank needs { $least }; roll on
why-small-bank = you need { $least } to bank; roll on
why-not-started = the game starts when every seat is taken
why-started = the game has already started
why-not-finished = the game is not over yet
why-finished = the game is over
why-seat-out = your game is over; the others play on
why-seats-kept = the free seats are kept for those who are invited
why-closed = the room was closed before its game began
why-seeker-gone = the player who sought this game has gone
why-unsuited = the player who sought this game wants another opponent
why-removed = the room's host has sent you away
why-too-many-invited = the room's { $seats } seats are too few; give more with --seats
why-seat-unused = you have none in a room that you make for others
why-invited-twice = name each player only once
why-blocked = you cannot invite { $player }, since one of you has blocked the other
why-not-invited = no seat is kept for you in this room
why-invitations = { $player } has not accepted { $most } of your invitations; wait for an answer
why-needs-account = that is for accounts, not guests; `tauler register` makes one
why-rated-seats = a rated game has two
why-rated-rules = only the clock and the chat may differ from the preset
why-rated-order = in a rated game it is drawn
why-rated = only a moderator may abort a rated game that has started
why-reserved = it is reserved; choose another
why-password-length = give { $least } to { $most } characters
why-wrong-password = it is not this account's
why-wrong-code = it is wrong, used or too old; ask for a new one with `tauler link`
why-wrong-guesses = too many wrong passwords or codes have come from your network; try again in { $minutes } min
why-already-registered = this player has an account already; `tauler logout` first to make another
why-registration-key = it is missing or wrong; give it with --registration-key KEY
why-accounts-only = on this server a guest can only watch; use `tauler register` or `tauler login`
why-muted = you have been muted in this room
why-silenced = a moderator has kept you from chat and invitations { $until }: { $reason }
why-chat-rate = the limit is { $most } lines in { $seconds } s; wait a moment
why-not-in-room = that is only for those who are, or were, in the room
why-not-host = that is for the room's host or a moderator
why-everyone-moved = every seat has moved; `resign` gives up the game
why-not-from-seek = only a player in a game from `seek` may claim it
why-no-absentee = a game can be claimed only on the turn of an opponent who has gone
why-claim-too-soon = your opponent has only just gone; you can claim in { $seconds } s
why-unknown-tournament = there is no tournament with the code { $tournament }
why-tournament-over = the tournament is over; only its results can be corrected
why-not-director = only the tournament's director may do that
why-cannot-clear = only a pair's result in the last round can be taken away; correct this one instead
why-schedule-fixed = a round robin takes nobody after its first round
why-entry-closed = entry is closed
why-not-entered = that player has not entered this tournament
why-withdrawn-by-director = the director has withdrawn you, and alone can enter you again
why-other-format = this format has no such setting
why-one-of = give just one of these: { $fields }
why-too-few-entrants = a round needs { $least } or more entrants
why-round-unfinished = round { $round } still lacks a result
why-round-has-results = round { $round } cannot be taken back; only the last can, until it has a result
why-not-paired = round { $round } has not been paired
why-bad-pairs = pairing by hand takes a list of tables, each with one or two entrants
why-paired-twice = twice in the pairings: { $name }
why-paired-withdrawn = withdrawn, but in the pairings: { $name }
why-left-unpaired = missing from the pairings: { $name }
why-no-game = round { $round } has no game for { $name }
why-two-scores = a result needs a score for each side
why-tournament-game = this game is part of a tournament; its director can enter a result in its place
why-sealed = others still play the same draws, so this is kept back until the tournament ends
why-entrants = this tournament can have { $most } entrants at most
why-tournament-games = a tournament can have { $most } games at most
why-open-tournaments = you direct { $most } unfinished tournaments, which is the limit; end one first
why-followed-tournaments = one connection can follow { $most } tournaments at most
why-shut-out = the limit is { $most } such players in one room
why-blocks = the limit is { $most } blocked players; lift a block first
why-oneself = you cannot do that to yourself
why-not-moderator = only a moderator may do that
why-other-moderator = that is another moderator; ask the server's operator
why-own-game = you are in an unfinished game with that player; ask another moderator
why-own-report = that report is about you; leave it to another moderator
why-no-such-report = no open one has that number
why-duration = a sanction lasts from 1 second to 10 years
why-report-rate = the limit is { $most } reports an hour; try again later
why-reports = the limit is { $most } open reports; wait until a moderator has read them
why-no-hints = this room gives no hints; make one with -o hints=true
why-no-chat = this room has no chat
why-no-gcg = only a finished word game can be written as GCG
why-not-creator = only the room's creator may add a bot
why-unknown-room = there is no room { $room }; check the code
why-access-key = the server's access key is missing or wrong
why-request-rate = the limit is { $most } requests a second; wait a moment
why-creation-rate = the limit on new rooms and players from your network is { $most } a minute; wait a moment
why-connections = the limit on connections from your network is { $most }; close some first
why-open-rooms = the limit on unfinished rooms that you have made is { $most }; finish, resign or abort one first, as `tauler inbox` lists them
why-followed-rooms = the limit on rooms for one connection is { $most }; leave one first
why-daily-storage = your network has stored its { $mib } MiB for today; try again in { $hours } h
why-wrong-type =
    { $expected ->
        [natural] give a whole number, 0 or more
        [integer] give a whole number
        [boolean] give true or false
        [string] give a name or a text
        [array] give a list, in square brackets
        [object] give named values, in braces
       *[other] it does not take that value
    }

## Options

option-name =
    { $option ->
        [game] game
        [preset] preset
        [seats] seats
        [name] name
        [words] words
        [text] chat line
        [practice] practice room
        [commitment] commitment
        [chat] chat
        [hints] hints
        [seed] seed
        [script] first draws
        [clock] clock
        [initial_s] seconds for the game
        [increment_s] seconds added a turn
        [overtime_minutes] minutes of overtime
        [per_turn_s] seconds a turn
        [layout] board
        [rows] rows
        [cols] columns
        [tiles] tiles
        [draw] equal chance for
        [directions] directions
        [lexicon] word list
        [connected] words must connect
        [premiums_count] premiums count
        [cross_words] cross words score
        [bingo] bonus for seven tiles
        [on_illegal] a move that does not fit
        [ending] the game ends
        [challenge] challenges
        [dice] dice
        [rules] scoring rules
        [combine] combinations
        [target] target score
        [last_round] a last round
        [opening] least first bank
        [minimum] least bank
        [bust_penalty] third bust costs
        [challenge_penalty] a wrong challenge costs
        [exact_target] exact target
        [must_roll_hot_dice] hot dice must be rolled
        [piggyback] a turn may be taken over
        [full_house_bonus] full house bonus
        [rule] kind
        [points] points
        [ones] three 1s
        [face] face
        [count] how many
        [from] from
        [to] to
        [growth] each die more
        [password] password
        [old] old password
        [code] code
        [registration_key] registration key
        [player] player
        [invite] invitation
        [seat] seat
        [rated] rated game
        [room] room
        [seconds] duration
        [reason] reason
        [report] report
        [round_s] seconds a round
        [rounds] most rounds
        [clean_tops] no offensive tops
        [vowels] vowels
        [both] vowel or consonant
       *[other] { $option }
    }
option-value =
    { $value ->
        [standard] standard
        [generated] generated
        [bag] each tile
        [by_letter] each letter
        [once] once
        [always] every time
        [refuse] is refused
        [retire] retires the player
        [classic] when someone goes out
        [last_out] when all have retired
        [best] the best split
        [greedy] the biggest first
       *[other] { $value }
    }
option-rule = scoring rule { $number }
option-own-board = the room's own
option-no-list = any word goes
or = or

## A room

paused = Paused: the server has lost the word list
waiting-for =
    { $count ->
        [one] Waiting for { $count } more player.
       *[other] Waiting for { $count } more players.
    }
waiting-for-invited = Waiting for { $names } to accept.
waiting-for-both = Waiting for { $names } to accept, and for { $count } more.
seat-kept = (kept for { $name })
room-closed = No game was played ({ $ending }).
and = and
seat-number = Seat { $number }
your-turn-after-out = Your turn: { $name } went out, so pass or challenge.
your-turn = Your turn.
to-move = { $name } to move.
starting = Starting.
nobody-wins = Nobody wins
ends-with = { $name } ends with { $points }
wins-with = { $name } wins with { $points }
share-the-win = { $names } share the win with { $points }
game-over = Game over ({ $ending }). { $verdict }.
cannot-return = cannot return to the room: { $cause }
chat-watching = watching
refused-rematch = a rematch is for the players of a finished game
title-help = Help
title-rules = Rules
title-unseen = Unseen tiles
title-invite = Invite
title-verify = Verify
asks-rematch = { $name } asks for a rematch
offer-stands = { $name } asks for a rematch.
rematch-gone = The offer of a rematch no longer stands
you-are-invited = A seat is kept for you: accept or decline.
nothing-to-accept = no invitation awaits your answer here
may-claim = If they stay away on their turn, /claim wins the game
you-are-removed = the room's host has sent you away
you-are-silenced = A moderator has kept you from chat and invitations { $sanction }
title-who = Who has sat or spoken here
is-back = { $name } is back
is-away = { $name } is away
link-restored = Connected again.
history-missing = Earlier moves are missing: { $refusal }
confirm-retiring = This move would end your game ({ $cause }). Play it anyway?
unreadable-preview = this client cannot read the preview
saved = Saved { $file }

## The log

log-joined = { $name } sits down
log-left = { $name } leaves
log-started = The game starts
log-finished = The game ends
log-resumed = Play goes on
log-placed = { $name } plays { $word } at { $place } for { $points }
log-breakdown = { $words }; total { $total }
log-exchanged = { $name } exchanges { $tiles }
log-passed = { $name } passes
log-resigned = { $name } resigns
log-timed-out = { $name } runs out of time
log-retired = { $name } retires ({ $reason })
log-stands-at-a-cost = the move stands, and the challenger loses the turn
log-stands = the move stands
log-falls = the move is no good
log-challenged = { $name } challenges { $words }: { $verdict }
log-withdrawn = { $name } takes the tiles back
log-adjusted = { $name } gets { $points } ({ $reason }), total { $total }
log-rolled = { $name } rolls { $dice }
log-kept = keeps { $dice }
log-banked = { $name } banks { $points }, total { $total }
log-took-over = { $name } takes over { $stake }
leftover = { $points } and { $dice } from { $name }
log-busted = { $name } busts, total { $total }
log-busted-losing = { $name } busts and loses { $points }, total { $total }
double-words =
    { $count ->
        [one] { $count } double word
       *[other] { $count } double words
    }
triple-words =
    { $count ->
        [one] { $count } triple word
       *[other] { $count } triple words
    }
quadruple-words =
    { $count ->
        [one] { $count } quadruple word
       *[other] { $count } quadruple words
    }
bonus = bonus { $points }
no-word = no word
double-letter = double { $tile }
triple-letter = triple { $tile }
quadruple-letter = quadruple { $tile }
hint-value = value { $value }
preview-roll-on = { $kept }: roll { $dice }. The turn has { $turn_points }, and a bank needs { $least }
preview-hot-dice = { $kept }: hot dice, so you must roll { $dice }. The turn has { $turn_points }
preview-bank = { $kept }: bank { $turn_points }, or roll { $dice }
link-lost = Connection lost; reconnecting, attempt { $attempt }.
link-busy = The server is busy; trying again ({ $cause }).

## Typed lines

placement-forms = a word is laid like `WORD 8 8 right` or `8H WORD`
bot-grades = a bot has a grade from 1 to 8, or its name. With their usual scores in the word game: { $grades }
mistyped-command = unknown command `{ $verb }`; did you mean `{ $nearest }`?
unknown-command = unknown command `{ $verb }`.
see-help = { $unknown } `help` lists them; { $moves }
say-what = say what? Type `say TEXT`
exchange-what = name the tiles, as in `exchange QV?`
takes-nothing = `{ $verb }` takes nothing after it
name-whom = name the player, as in `{ $verb } NAME`; `who` lists them
report-what = say what happened, as in `report NAME TEXT`
namesakes = several have that name, so give the id: { $players }
dice-forms = a move is like `roll 1 5` or `bank`
add-direction = add the direction: right, down or up
no-direction = `{ $typed }` is no direction; use right, down or up (or dreta, baix, amunt; d, b, a)
no-face = `{ $typed }` is no face; keep dice from 1 to 6, as in `roll 1 5`

## Help, rules and invitations

word-valid = { $word } may be played
word-invalid = { $word } is not in the word list
page-word-moves =
    WORD 8 8 right    lay a word from row 8, column 8: right, down or up
    8H WORD, H8 WORD  the same, along row 8 or down column H
    W?ORD             ? before a letter asks for a blank
    preview 8H WORD   what a word would score
    exchange QV       swap tiles with the bag
    challenge [WORD]  dispute the last move
    check WORD...     look words up, in a game without challenges
    pass, resign      give up the turn, or the game
    unseen            the tiles in the bag and on other racks
    gcg [FILE]        save the finished game as GCG
page-dice-moves =
    roll              throw; after a throw, keep the dice worth most and throw
    roll 1 5          keep these dice and throw the rest
    bank, bank 1 5    keep dice and add the turn's points to your score
    preview 1 5       what these dice would score
    resign            give up the game
page-take = take              take over the points and dice that were just banked
page-commands =
    hint              good moves, in a room with the option hints=true
    say TEXT          chat
    bot GRADE         seat a bot, from 1 (beginner) to 8 (master)
    board, rules      show the table again, or how this room is played
    invite            how a friend joins or watches
    record [FILE]     save the room's record as JSON
    verify, rematch   after the game: check its draws, or play again
    leave, quit       free the seat before the start; go and keep the seat
page-answer = accept, decline   answer the invitation
page-abort = abort             end the game with no winner
page-claim = claim             win against an opponent who has gone
page-host =
    remove NAME       free a seat before the start, or send a watcher away
    mute NAME         keep someone from this chat; unmute NAME lifts it
page-history = history           read the earlier chat; the audit trail notes it
page-people =
    who               who has sat or spoken here, with their ids
    block NAME        neither hear nor meet someone; unblock NAME lifts it
    report NAME TEXT  tell the moderators, with this room's chat
how-roll = Roll the dice, and keep one or more that score.
how-bank = Then bank the turn's points, or roll the other dice for more.
how-bust = If a roll scores nothing, you bust: the turn's points are lost.
how-first = The first to reach { $target } wins.
how-last-round = When someone reaches { $target }, the others get one more turn.
how-lay = Lay a word from your rack. It scores its tiles, times the premiums.
how-connected = The first word covers the centre; each later one touches a tile.
how-anywhere = It may lie anywhere. Type the letters that it runs through too.
how-retire = A word that does not fit the board or your rack ends your game.
how-going-out = When the bag and a rack are empty, the top score wins.
how-last-out = Passing ends your game. When nobody is left, the top score wins.
unseen-count =
    { $count ->
        [one] { $count } tile unseen, { $bag } in the bag:
       *[other] { $count } tiles unseen, { $bag } in the bag:
    }
invite-friend = Friend
invite-port = (or port { $port }, as now)
invite-join = A friend joins with:
invite-sent = Invited: { $names }. They accept in their lobby, or with:
invite-watch = Anyone watches with:
invite-browser = In a browser: { $server }/rooms/{ $room }
invite-network = Friends on other computers need this one's address, and the server started with --listen 0.0.0.0:{ $usual }{ $here }.
farewell-verify = Check the draws with: { $command }
farewell-return = Your seat is kept. Come back with: { $command }
farewell-invitation = The invitation stands, and `tauler inbox` shows the answer. Come back with: { $command }
scorer-by-face = 100 × face
scorer-by-face-and-ones = 100 × face (1s { $ones })
scorer-adds = adds that
scorer-doubles = doubles
scorer-triple = three alike
scorer-each-more = { $points }; each more { $each }
scorer-alike = { $count } alike
scorer-single = a { $face }
scorer-straight = straight { $from }-{ $to }
scorer-full-house = full house
scorer-three-pairs = three pairs
scorer-four-and-pair = four and a pair
scorer-two-triples = two triples
scorer-nothing = nothing at all
house-exact-target = Dice that would pass the target do not score.
house-hot-dice = When all dice have scored, you must roll.
house-piggyback = You may carry on a turn that was just banked.
house-full-house = A full house scores its triple + { $points }.
house-challenge-penalty = A wrong challenge costs you { $points } points.

## Duplicate

percent = { $percent }%
more-names = and { $count } more
waiting-for-start = Seated: { $count }. The host starts the game.
round-timed = Round { $round }: { $time } left.
round-untimed = Round { $round }.
round-progress = Words: { $submitted } of { $seats }. Done: { $done }.
own-word = Your word: { $word } at { $place } for { $points }, if it is good.
own-done = You are done with this round.
ranking = Ranking: { $ranks }. Tops: { $tops }. { $bag }.
title-ranking = Ranking
log-round = Round { $round } has { $rack }
log-racks-returned =
    { $count ->
        [one] A rack goes back to the bag
       *[other] { $count } racks go back to the bag
    }
log-top = The top of round { $round } is { $word } at { $place } for { $points }
log-top-found = Found by { $names }
log-top-missed = Nobody found it; { $name } came nearest, with { $word } for { $points }
log-nobody-scored = Nobody scored
log-own-word = You score { $points } ({ $share }) with { $word } at { $place }
log-own-invalid = You score 0: { $word } at { $place } forms a word that is not in the list
log-own-none = You had no word
log-next-room = The host has made the room { $room }; /rematch joins it
not-in-duplicate = duplicate has no such move; lay a word, or type `done`
type-start = Type start when everyone is here.
type-a-submission = Type a word such as WORD 8 8 right, done to wait for the others, or help.
advice-start = Press s when everyone is here.
confirm-end-round = End this round for everyone?
round-ended-first = The round ended before you handed that word in.
key-done = done
key-undone = not done
key-end-round = end round
key-ranking = ranking
form-seconds = { $seconds } s
how-duplicate =
    Everyone has the same rack and board, and submits one word a round.
    You may replace yours until the round ends. A bad word scores 0.
    The best word there is, the top, then goes on the board.
    The highest total wins. A percentage is of the sum of the tops.
page-round-moves =
    WORD 8 8 right    submit a word from row 8, column 8, or replace yours
    8H WORD, H8 WORD  the same, along row 8 or down column H
    W?ORD             ? before a letter asks for a blank
    preview 8H WORD   what a word would score, if it is good
    done, undone      let the round end once all are done; take that back
    ranking, unseen   everyone's totals; the tiles in the bag
    resign            give up the game
page-rounds-host =
    start             start the game with those who are seated
    end               end this round before its time
page-round-keys =
    arrows, letters   move the cursor, and type a word there; Enter submits it
    Tab or Space      turn the cursor. Esc clears what is typed
    Ctrl-D, -E        done, or not done after all; as the host, end the round
    Ctrl-S, -U, -K    shuffle the rack, unseen tiles, the whole ranking

## Plain mode

board-legend = l doubles a letter, L triples it, p doubles a word, P triples it
board-legend-quadruple = q quadruples a letter, and Q a word.
board-marks = Among tiles, : marks a premium and * the last move.
may-challenge = You may challenge.
may-take = Type `take` to take over { $stake }, or `roll` to start afresh.
refused-take = there is no turn for you to take over now
seat-out = out
bag = Bag: { $count }
target = Target: { $points }
bank-needs = A bank needs { $least }.
exactly-to-go = Exactly { $points } more meets the target.
dice-thrown = Dice: { $dice }. Turn points so far: { $points }.
role-watcher = You are watching
role-player = You are { $name }
greeting = Room { $room } ({ $kind }). { $role }.
practice-room = This is a practice room: its creator may know the draws.
type-a-word = Type a move such as WORD 8 8 right, or help.
type-roll = Type roll or bank, with the dice to keep, or help.
scores = Scores: { $scores }.{ $more }
rack = Rack: { $tiles }
last-round-now = This is the last round.
waits-for-turn = It is not your turn yet, so `{ $line }` waits.
waits = It is not its moment yet, so `{ $line }` waits.
type-after-game = Type rematch, verify, record, { $gcg }or quit.
not-played = Not played. { $headline }
ask-row = In which row does { $word } begin (1 to { $rows })? An empty line cancels.
ask-column = In which column (1 to { $cols })?
ask-direction = In which direction (right, down or up)?
ask-number = type a number from 1 to { $most }
you-left = You left the room.
type-in-lobby = Type play, seek, join ROOM, decline ROOM, watch ROOM or quit. Each takes its flags, as in: play dice --bot easy
expired = expired
no-rooms = No public rooms. Make one with `tauler play`.
your-games = Your unfinished games: { $rooms }
programs-online = Programs online, for play --invite NAME: { $names }

## Connecting and entering rooms

odd-reply = the server gave an unexpected answer
list-free = (free)
no-runtime = cannot start the runtime
room-full =
    { $cause }
    If a seat is yours, give the --name that took it. To watch: { $watch }
commitment-unsaved = `verify` will check consistency only: { $cause }
not-a-way-in = only play, join, watch, seek and rematch enter a room
already-seated = You already sit here as { $name }. To take a second seat, join with another --name.
entropy-late = The game began before your entropy arrived.
seat-moved = Another seeker waited in this room, so your seat was moved here.
gcg-is-for-words = GCG records the word game, and this is another
gcg-unfinished = the game is not over; its GCG would show the racks
file-exists = { $file } exists; name another file, as in /{ $command } FILE
cannot-write = cannot write { $file }
no-config-folder = there is no configuration folder; set { $variable }
rules-for-dice = --rules is for dice
size-for-words = --rows and --cols are for the word game
too-few-seats = the players and bots need { $needed } seats, not { $seats }
no-such-seat = --seat takes 1 to { $seats } in this room, or random
rated-without-bots = a rated game is between two accounts, so it has no --bot
option-form = --option takes KEY=VALUE, such as hints=true, not `{ $text }`
cannot-connect = cannot connect to { $server }: { $cause }
token-forgotten = This device was signed out, or the server has forgotten the player. An account comes back with `tauler login`; a guest starts afresh.
token-unsaved = warning: { $cause }; a seat cannot be got back after quitting
token-unknown = The server does not know the token saved for { $name } (bad_token); starting afresh as a new player.
advice-start-server =
    Start a server in another terminal with `tauler-server` (in a checkout: `cargo run`),
    or name a running one with --server HOST:PORT.
advice-address =
    Check the address. A server accepts other computers only if it was started like
    `tauler-server --listen 0.0.0.0:7878`.
advice-certificate = To trust a private certificate, give --ca-cert FILE. For a server without TLS, use http://.
advice-tls = Is that a Tauler server? For one with TLS, use https:// or wss://.
advice-access-key = Give the server's key with --access-key KEY.

## Accounts

prompt-new-password = New password
prompt-again = Once more
prompt-old-password = Old password
prompt-password-of = Password of { $name }
prompt-registration-key = Registration key
passwords-differ = The two differ; try again.
secret-missing = standard input has no line for: { $prompt }
password-in-clear = { $server } has no TLS, so anyone on the way can read the password; use one that you use nowhere else
go-on = Go on?
needs-yes = To go on, give --yes.
nothing-changed = cancelled; nothing has changed
drops-guest = The guest { $name } has unfinished games ({ $rooms }), and this computer would lose them. `tauler register` keeps them.
deletes-account = This deletes { $name } for good, with the chat and the ratings, and resigns the running games.
has-account = you are signed in as { $name }; for another account, use `tauler logout` or another --name
not-signed-in = nobody is signed in under this name; `tauler login` does that
signed-out-elsewhere = this device was signed out (bad_token); `tauler login` signs in again, and `tauler logout` goes on as a guest
guest-has-no-password = a guest has no password; `tauler register` gives it one
may-reset-password = Set a new password now, with `tauler password`.
no-such-device = no device of yours has the id { $device }; `tauler devices` lists them
own-device = that is this device; use `tauler logout`
device-times = signed in { $since }, last used { $seen }
this-device = this one
done-register = Registered as { $name }. On another device, use `tauler login`.
done-login = Signed in as { $name }.
done-link =
    The code { $code } signs one device in, within { $minutes } minutes. Whoever has it becomes that player.
    In a terminal: { $command }
    In a browser: { $page }
done-logout = Signed out.
done-sign-out = The device { $device } is signed out.
done-password = The password is changed, and every other device is signed out.
done-delete = { $name } is deleted.

## Games, the inbox and other players

inbox-move = your turn
inbox-answer = invited
inbox-empty = Nothing awaits you.
invited-by = from { $name }
unread = { $count } unread
result-won = won
result-lost = lost
result-tied = tied
result-none =
    { $reason ->
        [no_show] forfeited
        [declined] declined
        [withdrawn] withdrawn
       *[aborted] aborted
    }
news-turn = Your turn
news-invited = You are invited
news-declined = The invitation was declined
news-paired = Your game has started
news-result = Game over: { $result }
news-finished = Game over
news-chat = New chat
news-other = Something has happened
news-reported = A report has come; `tauler mod reports` shows it
no-games = No games.
nobody-online = No such account is online.
no-leaders = Nobody has played enough rated games here yet.
account-since = account, here since { $since }
guest-since = guest, here since { $since }
is-online = online
is-blocked = blocked by you
played-and-won = Played { $played }, won { $won }.

## Tournaments

entrants =
    { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
tournament-format =
    { $format ->
        [swiss] Swiss
        [round_robin] round robin
        [same_deal] same deal
       *[other] { $format }
    }
tournament-waiting = not started
tournament-finished = finished
tournament-round = round { $round }
tournament-round-of = round { $round } of { $rounds }
in-tournament = tournament { $code }
inbox-sit = sit down
news-table = Your table is ready
announces = { $name } announces: { $text }
no-tournaments = No tournaments.
nobody-entered = Nobody has entered yet.
standings = Standings:
pairings-of = Round { $round }:
column-name = Name
column-wins = Wins
column-losses = Losses
column-spread = Spread
column-points = Points
column-table = Table
column-first = Goes first
column-second = Opponent
column-result = Result
entrant-withdrawn = withdrawn
entrant-real-board = real board
entrant-away = away
share-of-wins = { $name } has won { $value }% of the games (95% interval: { $low }% to { $high }%).
table-result = Round { $round }, table { $table }, { $names }: { $result }
pairing-sits-out = sits out
pairing-awaited = result awaited
pairing-running = under way
pairing-forfeit = { $name } forfeits
pairing-both-forfeit = both forfeit
pairing-unplayed = not played
pairing-tally = { $tally } in wins, after { $played } of { $games } games
no-opponent = { $name } has no opponent in round { $round }; to change what that counts for, give one score
which-game = say which of the pair's games, with --game
help-tournament-clear = Take a result of the last round away again
waiting-to-sit = Waiting for { $names } to sit down.
ended-by-director = Game over: the director has ended it. The standings say what it counts for.
table-of-tournament = A game of the tournament { $code }. Whoever does not sit down in time forfeits.
pairing-bye = bye
pairing-game-of = { $result } (game { $game } of { $games })
has-entered = { $name } has entered.
you-have-entered = You are in, as { $name }.
advice-wait = Waiting for round { $round }. Stay here to be seated; Ctrl-C quits.
advice-wait-for-end = Waiting for the final standings; Ctrl-C quits.
advice-real-board = The director enters the result of your game at table { $table }.
advice-withdrawn = You are withdrawn, and will not be paired until you are entered again.
done-tournament =
    Tournament { $code }
    Its page: { $page }
    To enter from a terminal: { $enter }
    To start a round: { $next }
done-withdraw = { $name } is withdrawn.
done-entry =
    { $state ->
        [open] Anyone with the code can enter.
       *[closed] Only the director can enter people.
    }
done-announce = The entrants are told.
done-undo = Round { $round } is taken back.
done-end = The tournament is over.
no-such-entrant = no entrant is called '{ $name }'; `tauler tournament show` lists them
no-such-round = round { $round } has not been paired
no-names = { $file } holds no names
bad-listed-name = line { $line }: { $cause }
bad-pair = '{ $pair }' is not two entrants with a comma between them
help-tournament = Runs, enters and follows tournaments
help-tournament-new = Makes a tournament, which you direct
help-tournament-enter = Enters you, waits, and seats you in each round. With a flag, the director enters others
help-tournament-next = Pairs the next round and starts its games
help-tournament-result = Enters or corrects a result
help-tournament-show = Shows the pairings and the standings
help-tournament-withdraw = Leaves an entrant out of the next rounds
help-tournament-entry = Opens or closes the entry
help-tournament-announce = Tells every entrant something
help-tournament-undo = Takes back the last round, if it has no result
help-tournament-end = Ends the tournament and its running games
help-tournament-code = The tournament's code, or its link
help-tournament-code-or-all = The tournament's code, or its link [default: list the tournaments]
help-tournament-name = What it is called
help-tournament-format = How the entrants are paired
help-tournament-rounds = The round after which a Swiss ends [default: you end it]
help-tournament-games = How many games each pair plays in a round [default: 1]
help-tournament-auto = Start each round after the first as soon as the last is over. The games get a clock
help-tournament-no-show = How long a player has to sit down, as 90s or 10m [default: 5m]
help-tournament-bye-spread = By how much a bye or a forfeit is won [default: 50]
help-tournament-private = Keep it and its games out of the lists
help-tournament-person = Enters someone who plays at a real board; may be repeated
help-tournament-people = The same for a list, one name a line; `-` is standard input
help-tournament-bot = Enters a built-in bot of this grade, 1 to 8; may be repeated
help-tournament-again = Enters again someone who was withdrawn
help-tournament-no-wait = Only enter; `tauler inbox` then shows your games
help-tournament-next-round = The round to pair, so that a repeat changes nothing [default: the next]
help-tournament-method = How to pair this round of a Swiss
help-tournament-pair = Pairs two by hand; repeat it until everyone has a place
help-tournament-bye = With --pair: who has a bye
help-tournament-entrant = Either side, by name, or by the number that --json gives
help-tournament-whom = From the director: who [default: you]
help-tournament-scores = That entrant's score, and then the opponent's
help-tournament-forfeit = That entrant forfeits the game
help-tournament-both = So does the opponent
help-tournament-round = Which round [default: the last]
help-tournament-game = Which of the pair's games [default: the first without a result]
help-tournament-follow = Go on, and print what changes until it ends
help-tournament-state = Whether anyone with the code can enter
help-tournament-text = What to say

## Hosts and moderators

done-decline = The invitation is declined.
done-abort = The game is aborted.
done-claim = The game is yours.
done-remove = { $name } is sent away.
done-mute = { $name } is muted in this room.
done-unmute = { $name } may chat again.
done-block = { $name } is blocked.
done-unblock = { $name } is no longer blocked.
done-report = The moderators are told of { $name }.
done-dismiss = Report #{ $report } is closed.
done-silence = { $player } is silenced { $until }.
done-ban = { $player } is banned { $until }.
done-pardon = { $player } is under no sanction now.
done-rename = { $player } is now called { $name }.
no-blocks = You have blocked nobody.
no-reports = No open reports.
nobody-found = Nobody found.
no-acts = No moderator has done anything yet.
report-heading = { $reporter } reports { $reported }
is-moderator = moderator
is-silenced = silenced { $sanction }
is-banned = banned { $sanction }
the-operator = (the operator)

## Verifying

verify-other-commitment = the commitment is not the one that { $name } saved before play, { $commitment }
verify-lacks-entropy = the record lacks the entropy that the server took from { $name }
verify-entry = entry { $seq }: { $cause }
why-secret-unrevealed = the game is not over, so its secret is not revealed yet
why-secret-unreadable = the secret is not 64 hex digits
why-wrong-secret = the SHA-256 of the secret is not the commitment
why-wrong-seed = the secret does not follow from the seed
why-wrong-practice = the mark as practice does not agree with the seed, the first draws and the hints
why-wrong-tiles = the values and counts are not those of the { $tiles } tiles
why-wrong-board = the board does not follow from the secret
why-not-standard-board = the board is not the standard layout
why-wrong-result = the entries do not lead to the recorded result
why-misnumbered = it is numbered { $number }, so an entry is missing or repeated
why-rules-refused = the rules cannot be played: { $refusal }
why-entry-refused = the rules refuse it: { $refusal }
why-wrong-event = the record has { $recorded }, but the secret and the rules give { $expected }
nothing = nothing more
verify-fails = Room { $room } does not verify: { $cause }
verify-with-entropy = The commitment and your entropy are those that you saved before play.
verify-without-entropy = The commitment is the one that you saved, but no entropy of yours went into the draws.
verify-consistency = This checked consistency only: no commitment was saved here before play.
verify-holds =
    { $count ->
        [one] Room { $room } verifies: every draw and score of its { $count } move follows from the secret.
       *[other] Room { $room } verifies: every draw and score of its { $count } moves follows from the secret.
    }
verify-practice = It is a practice room, so its creator may have known the draws.
verify-tops = That each top is the highest is the server's word, since its word list is not at hand here.
verify-needs-no-list = --lexicon is for a duplicate game whose word list is not built in
verify-ending = How it ended ({ $ending }) is the server's word, which no record can prove.
verify-other-room = the server sent another room's record
not-a-record = { $file } is not a record like those that `tauler record ROOM` prints

## The full screen

no-terminal = cannot use this terminal; try --plain
cannot-draw = cannot draw on the terminal
enlarge = Enlarge the terminal to { $size }, or quit with Ctrl-C and use --plain.
enlarge-short = Enlarge to { $size }
terminal-gone = the terminal is gone
terminated = terminated; any seat is kept
no-keyboard = cannot read the keyboard
entering = Entering the room… (Ctrl-C quits)
mark-letter = { $factor }L
mark-word = { $factor }W
page-word-keys =
    arrows, letters   move the cursor, and type a word there; Enter plays it
    Tab or Space      turn the cursor. Esc clears what is typed
    Ctrl-P, -E, -L    pass, exchange, challenge
    Ctrl-S, -U, -N    shuffle the rack, unseen tiles, hints
page-dice-keys =
    1 to 6            pick one more die of that face; once more puts them back
    arrows, Space     point at a die, and pick it. Esc puts all back
    r, b, n           roll, bank, hints. With no pick, the best dice are kept
page-take-key = o                 take over the points and dice that were just banked
page-room-keys = Ctrl-T, -C        talk; go, and keep the seat. PgUp and PgDn scroll the log
page-squares = squares that double or triple a letter or a word
page-quadruple-squares = squares that quadruple a letter or a word
page-lines = Or type a line. A command begins with /, as in /resign.
confirm-resign = Resign this game?
confirm-abort = Abort this game, with no winner?
confirm-last-pass = Passing ends your game, with the score that you have. Pass?
confirm-pass = Pass this turn?
confirm-challenge = Challenge the last move?
seat-free = free seat
seat-tiles-left = { $count } left
log-newer = { $count } newer: PgDn
seat-you = you
seat-away = away
last-round = Last round
title-log = Log
dice-bust = Bust: that throw scored nothing.
dice-bust-exact = Bust: nothing scored within the target.
dice-aside = Set aside: { $dice }
dice-turn-points = Turn points:
dice-least = a bank needs { $least }
chat-prompt = Say
move-resent = Your move will be sent again.
best-dice = Best:
command-is = The command is /{ $command }.
title-with-more = { $title } (more ↓)
ask-grade = Grade? { $grades }
ask-exchange = Type the tiles to swap; ? is a blank.
advice-words = Move with the arrows and type a word, or type WORD 8 8 right.
advice-dice = Press r to roll. /rules tells how to play.
advice-take = Press o to take over { $stake }, or r to start afresh.
title-hints = Hints: points, value

## What keys do. A row of them should fit 80 columns

key-yes = yes
key-no = no
key-quit = quit
key-lobby = lobby
key-choose = choose
key-close = close
key-scroll = scroll
key-send = send
key-play = play
key-clear = clear
key-move = move
key-turn = turn
key-blank = blank as A
key-help = help
key-challenge = challenge
key-pass = pass
key-swap = swap
key-hint = hint
key-shuffle = shuffle
key-talk = talk
key-pick = pick
key-roll = roll
key-bank = bank
key-take = take over
key-add-bot = add a bot
key-leave = give up the seat
key-rematch = rematch
key-gcg = save GCG
key-record = save record
key-verify = verify
key-unseen = unseen
key-new = new game
key-bot = play a bot
key-seek = seek
key-code = code
key-field = field
key-change = change
key-start = start
key-back = back
key-join = join
key-accept = accept
key-decline = decline
key-withdraw = withdraw
key-invite = invite
key-seen = seen
key-watch = watch

## The lobby

title-code = Enter a room by its code
title-invitee = Invite an account by its name
column-room = Room
column-game = Game
column-players = Players
lobby-empty = No public rooms yet. Press b to play a bot, or n to make a room for friends.
lobby-yours = yours
lobby-unlisted = not listed
title-new-game = New game
pair-alone = { $tiles }, no word list
pair-with-list = { $tiles }, with the list { $list }
pair-no-list = There is no word list: any letters count as a word, and bots play English.
pair-mismatch = The tiles ({ $tiles }) and the word list ({ $list }) are not of one language.
form-field =
    { $field ->
        [Game] Game
        [Preset] Preset
        [Against] Against
        [Seats] Seats
        [Rows] Rows
        [Columns] Columns
        [Language] Language
        [Challenge] Challenge
        [Penalty] Wrong costs
        [ExactTarget] Exact goal
        [HotDice] Roll hot dice
        [Piggyback] Piggyback
        [FullHouse] Full house
        [Clock] Clock
        [Hints] Hints
        [Private] Private
        [Programs] Programs too
        [Rated] Rated
        [RoundTime] Round
       *[other] { $field }
    }
form-no-bonus = as the preset
form-bonus = its triple + { $points }
form-choice =
    { $choice ->
        [friends] friends
        [anyone] anyone who seeks
        [preset] as the preset
        [void] bad words are refused
        [single] free
        [double] a wrong one costs the turn
        [five_point] a wrong one gives 5 points
        [ten_point] a wrong one gives 10 points
        [triple] whoever is wrong loses
        [none] none
        [blitz] 5 minutes + 5 s
        [rapid] 15 minutes
        [club] 25 minutes
        [daily] a day a turn
        [no] no
        [yes] yes
       *[other] { $choice }
    }

## Files, and the commands that need no server

cannot-print = error: cannot write the output: { $error }
cannot-read = cannot read { $name }
file-too-large = { $name } is larger than the limit of { $limit } MiB
ask-side =
    { $side ->
        [rows] How many rows (odd, { $least } to { $most })?
       *[cols] How many columns (odd, { $least } to { $most })?
    }
side-missing =
    { $side ->
        [rows] the number of rows is missing; give it with --rows
       *[cols] the number of columns is missing; give it with --cols
    }
side-even = { $number } is even; the board needs a centre.
side-odd = Type an odd number from { $least } to { $most }, such as 15.
json-is-for = --json is not for the lobby, play, join, seek or rematch
side-invalid = a side must be an odd number from { $least } to { $most }, such as 15
score-unused = Unused: { $dice }
score-total = Total: { $points }
score-no-face = `{ $word }` is not a face from 1 to 6; give dice as `3 3 5` or as `335`
file-line = { $file }, line { $number }
at-line = line { $line }: { $cause }
why-large-file = the file may have { $mib } MiB at most
why-not-json = not valid JSON at column { $column }: { $parser }
why-not-toml = not valid TOML: { $parser }
why-no-options = it names no option; write, say, { $example }
why-given-twice = it is given twice; remove one
why-not-a-tile-set = this is no tile set: { $parser }
why-unquoted-letter = a letter outside A to Z goes in quotes, as in "Ç"
why-bad-tile-name = the tile `{ $tile }` must be 1 to { $most } letters that have an upper and a lower case
why-bad-tile-points = give the tile `{ $tile }` 0 to { $most } points
why-bad-tile-count = give the tile `{ $tile }` a count from 0 to { $most }
why-tile-twice = the tile `{ $tile }` is listed twice
why-vowel-unknown = `vowels` or `both` has `{ $tile }`, and `tiles` does not
why-has-tops = a duplicate game needs no analysis, since each round has shown its top
why-letter-count = the set has { $size } letters, and needs 1 to { $most }
why-encrypted-list = it is an encrypted Scrabble3D list; use one with no `Key`
why-not-text = it is not text with a word on each line; unpack it if it is compressed
why-unknown-encoding = it is neither UTF-8 nor Latin-1, and the tiles do not tell its encoding; use the tiles of its language, save it as UTF-8, or put its Hunspell `.aff` file beside it
no-english-tiles = the English tiles are missing
bad-word-list = cannot use { $file } as a word list
empty-word-list = { $name } has no word that the English tiles can spell
words-skipped = { $name }: words skipped, as the tiles cannot spell them: { $skipped }
odds-progress = Solving the two-seat game { $bar }, { $time } left
odds-expected = Expected points a turn
odds-first-wins = First player wins
odds-unknown = { $label }: unknown, because { $why }
why-too-many-dice = the game is too large to solve: the limit is { $most } dice
why-too-many-totals = the game is too large to solve: a turn can have too many different totals
why-too-many-ways = the game is too large to solve: the dice can score in too many ways for this target
why-too-many-steps = the game is too large to solve: scores rise in { $steps } steps of { $unit } points
why-falling-scores = the game is too large to solve: with `bust_penalty`, scores can fall without limit
why-lesser-choices = with `exact_target` it can pay to keep less than the dice are worth, and the solver weighs no such choice
why-too-many-leftovers = the game is too large to solve: with `piggyback`, each pair of scores comes with every turn that can be taken over
why-no-safe-lead = the game is too large to solve: in the last round no lead is safe
why-unsettled = the game is too large to solve: turns are so seldom banked that the chances do not settle
why-endless-turn = a turn can go on and on with no risk of a bust
why-bad-head-start = a head start must be a multiple of { $unit } below { $target }
odds-columns = Dice left  Bust chance  Bank from
odds-never = never
odds-very-high = very high
replay-mismatches =
    { $count ->
        [one] { $count } mismatch.
       *[other] { $count } mismatches.
    }
unknown-tile-set = unknown tile set `{ $name }`. Valid: { $sets }, or the path of a tile-set file
why-not-gcg = this is not GCG: it has no `#player1` heading and no move
why-gcg-line = `{ $given }` is not GCG, whose lines start with `#` or `>`
why-gcg-player-number = players are numbered 1 to { $most }, and this is { $number }
why-gcg-short-heading = the heading is cut short; it reads `#player{ $number } NICK Full Name`
why-gcg-second-game = a second `#player{ $number }`; a file holds one game
why-gcg-same-nick = two players have the nick `{ $given }`
why-gcg-short-line = the line is cut short or lacks its points; it should read like { $example }
why-gcg-no-move = `{ $given }` is no move; one reads like { $example }
why-gcg-stranger = `{ $given }` is none of the players ({ $allowed })
why-gcg-bad-rules = `#tauler-rules` cannot be read: { $refusal }
why-gcg-other-game = `{ $given }` means another board or game, and only the standard 15 by 15 and 21 by 21 boards can be scored
why-gcg-unknown-set = the game is played with the tile set `{ $given }`, which is not one of ours ({ $allowed }); give its file with --tiles
why-gcg-foreign-tile = the tile set has no `{ $tile }` (tried `{ $tiles }`); if the game has other tiles, give them with --tiles
why-gcg-other-board = { $number } placements lie outside { $rows } by { $cols } squares, so the game was played on another board
why-gcg-other-scores = { $number } of { $all } placements score differently with our board and the { $tiles } tiles, so the game was played on another board or with another tile set; --tiles gives one
why-gcg-cut-points = the file is cut short in the middle of the points { $due }
why-gcg-cut-total = the file is cut short in the middle of the total { $due }
why-gcg-wrong-score = { $step } scores { $due }, but the record has { $given }
why-gcg-wrong-total = the total is { $due }, but the record has { $given }
why-gcg-wrong-rack = the move lays { $tiles }, but the rack is { $rack }
why-gcg-long-move = the move lays more than the { $most } tiles of a rack
why-gcg-wrong-withdrawal = the last placement is not this player's to take back
why-step-exchanged = exchanged { $tiles }
why-step-passed = passed
why-step-challenged-off = challenged off
why-step-wrong-challenge = wrong challenge
why-step-challenge-bonus = challenge bonus
why-step-time-penalty = time penalty
why-step-misplaced = { $word } (misplaced)
why-step-tiles-left = tiles left
why-step-left-with = left with { $tiles }
why-step-went-out = went out, for { $tiles }
replay-agrees = Every score, total and placement agrees. Words are not judged.
replay-keys = ← → step   Home End   m next mismatch   q quit
replay-no-file = there is no file `{ $name }`, and no room of that code can be reviewed
replay-title = Replay: step { $shown } of { $steps }   mismatches: { $wrong }
replay-line = Line { $line }: { $name }
replay-rack = Rack { $rack }
replay-mismatch = Mismatch: { $cause }
too-many-moves = { $file } has { $steps } moves, and the limit is { $limit }
not-a-game = { $file } is neither GCG nor the record of a room
cannot-analyze = cannot analyze { $game }
needs-no-word-list = this is no word game, so leave --lexicon out
other-language = this game's tiles ({ $tiles }) are not English, and English words cannot judge it; give a list of its language with --lexicon PATH
cannot-fetch-list = cannot fetch the word list `{ $name }`: { $cause }
needs-word-list = { $cause }; give the game's word list with --lexicon PATH
review-withdrawn = challenged off
review-played = played
review-figures = { $points } points, value { $value }
review-mistakes =
    { $count ->
        [one] { $count } mistake, number { $number }, cost { $total }
       *[other] { $count } mistakes cost { $total }; the worst, number { $number }, cost { $worst }
    }
review-cost = cost { $cost }
review-cost-percent = cost { $cost }% of the chance to win
review-chance = chance to win { $percent }%
review-chart = { $name }'s chance
review-column-points = points
review-column-value = value
review-column-chance = win %
review-yours = yours
review-title = Review: turn { $number } of { $turns }
review-progress = Analysing: { $done } of { $total } turns
review-no-turns = Nobody had a choice to make in this game.
review-only-moves = only a move can be tried here
review-game-limit = The turns after number { $number } are left out: the server analyses no more of one game.
review-address-share = The turns after number { $number } are left out: your network has had its share of analysis for today.
review-no-list = The best choices are left out: the server lacks the game's word list.
review-incomplete = The server has not sent the whole analysis.
review-key-turn = turn
review-key-choice = choice
review-key-mistake = next mistake
review-key-try = try again
review-key-quit = quit
review-key-send = try it
review-key-back = back
review-best = best
review-unrated = not rated
review-dice-legend = A move's value is what the turn can be expected to bring in all.
review-words-legend =
    A move's value is its points plus the worth of the tiles kept; with two seats
    and an empty bag, what it gains on the other player by the end.
    The choices come from the { $list } word list, and `?` goes before a blank.
review-flawless = no mistake found
review-dice = dice { $dice }, with { $points } set aside
review-partial-rack = rack { $rack } (known only in part)
review-rack = rack { $rack }
review-keep =
    { $then ->
        [bank] keep { $dice }, bank
       *[roll] keep { $dice }, roll
    }

## The command line

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-common = Common options
usage-command-name = COMMAND
usage-unexpected = unexpected argument '{ $flag }'
usage-command = there is no command '{ $command }'
usage-missing = this is required: { $flag }
usage-no-value = a value is required for '{ $flag }'
usage-takes-no-value = '{ $flag }' takes no such value
usage-value = invalid value '{ $value }' for '{ $flag }': { $cause }
usage-choices = the choices are { $choices }
usage-number = give a whole number of a fitting size
usage-twice = '{ $flag }' cannot be used twice
usage-conflict = '{ $flag }' cannot be used with '{ $other }'
usage-not-text = an argument is not valid UTF-8
usage-nearest = Did you mean '{ $nearest }'?
usage-see-help = For more, try '--help'.
help-note-default = [default: { $value }]
help-note-variable = [env: { $variable }]
help-note-choices = [possible values: { $choices }]
help-help-command = Prints this help, or that of a command
help-help = Print help
help-version = Print version
help-exit-status = Exit status: 0 done, 1 failed or found a mismatch, 2 wrong usage.
help-tauler = Plays and watches word and dice games on a Tauler server. With no command, opens the lobby
help-completions = Prints a completion script for a shell
help-notices = Prints the licences of the built-in word lists
help-shell = The shell
bad-name = a name has 1 to { $most } characters, and no tabs, line breaks or other control characters
bad-address = write HOST:PORT, http://HOST:PORT, ws://HOST:PORT/ws, or https:// or wss:// for TLS
bad-status = a status is waiting, playing or finished
bad-seat = a seat is a number from 1, or random
bad-span = give a whole number with s, m, h, d, w or y, as in 30m or 7d
bad-language = the languages are { $codes }
help-lang = The language: { $codes } [default: as LC_ALL, LC_MESSAGES or LANG says]
help-server = The server: HOST:PORT, or an http, https, ws or wss URL
help-name = The player, among those that this computer keeps [default: your user name]
help-access-key = The server's access key, if it has one
help-ca-cert = A PEM file of certificates to trust for wss://, besides the system's
help-plain = Read and print lines, as in a pipe or for a screen reader
help-no-bell = Do not ring the terminal's bell when your turn comes
help-json = Print JSON
help-play = Makes a room and plays
help-join = Takes a seat in a room, accepts an invitation, or returns to your seat
help-watch = Watches a room until its game ends
help-seek = Plays with whoever else seeks the same game
help-rematch = Plays a finished game's opponents again
help-list = Lists public rooms
help-record = Prints a room's record
help-gcg = Print a finished word game as GCG, not JSON
help-check = Looks words up in a server's word list; the exit status is 1 if one is missing
help-check-words = The words, typed as in a move
help-check-lexicon = One of the server's word lists [default: that of its default preset]
help-verify = Checks every draw and score of a finished game against its commitment
help-verify-source = A saved record, or a room's code
help-verify-lexicon = The word list of a duplicate game, to check its tops with
help-room = The room's code
help-game = The game [default: words, or the game that the preset or --rules implies]
help-preset = Words: classic or classroom. Dice: farkle, classroom, simple, tavern or zilch. Or one of the server's own
help-seats = How many seats
help-rated = Play for ratings: two accounts, and the preset's rules
help-seek-programs = A remote bot will do as an opponent
help-invite = Keep a seat for this account or player id. Repeat it for several
help-seat = Your seat, where 1 moves first, or random
help-bot = Fill the other seats with bots; repeat it to mix grades. A grade is 1 to 8, or its name. With their usual scores in the word game: { $grades }
help-private = Keep the room out of lists, under a code that cannot be guessed
help-no-sit = Make the room for others, and watch. Each --bot then takes one seat
help-option = Change an option, such as tiles=catalan, hints=true or clock.initial_s=900
help-play-rules = Dice: a JSON or TOML file of house rules
help-play-rows = Words: the height of a generated board; odd, from 3 to 63
help-play-cols = Words: the width of a generated board; odd, from 3 to 63
help-list-game = Only rooms of this game
help-list-status = Only rooms that are waiting, playing or finished
help-list-limit = The most rooms to list
help-list-follow = Go on printing rooms as they change
help-inbox = Lists your turns, invitations, unfinished games and news
help-inbox-follow = Print a line for each thing that awaits you, now and as it comes
help-inbox-seen = Then take the finished games out of the inbox
help-games = Lists a player's games, newest first
help-whose = An account's name, or a player's id [default: you]
help-player = An account's name, or a player's id
help-profile = Shows a player's record and ratings
help-players = Lists the accounts that are online
help-only-programs = Only remote bots
help-only-people = Only people
help-leaderboard = Lists the best ratings of a game and preset
help-pool-game = The game [default: words, or the game that the preset implies]
help-register = Makes you an account, with the games that you have. The password is asked for, or read from standard input
help-account = The account's name [default: as --name]
help-program = Mark the account as a remote bot, for good
help-registration-key = The server's registration key, if it has one
help-login = Signs in, with a code or with a password that is asked for or read from standard input
help-code = A code from `tauler link` or the web page
help-yes = Go on without asking
help-link = Gives a code that signs one more device in
help-logout = Signs this device out
help-devices = Lists the devices that are signed in as you
help-sign-out = Sign this one out
help-password = Changes your password, and signs every other device out
help-delete-account = Deletes your account, or you as a guest, for good
help-decline = Turns an invitation down
help-abort = Ends a game with no winner: yours until every seat has moved, or one that you host
help-claim = Wins a game from seek whose opponent has gone
help-remove = Sends someone away from a room that you host
help-mute = Keeps someone from the chat of a room that you host
help-off = Lift it
help-block = Blocks a player, or lists those that you have blocked
help-report = Tells the moderators of a player
help-report-text = What happened
help-report-room = The room whose recent chat goes with it
help-mod = For moderators: reports, sanctions and the audit trail
help-mod-reports = Lists the open reports with their chat; * marks the reported player's lines
help-mod-dismiss = Closes a report
help-mod-report = Its number
help-mod-search = Finds players, guests too, with their ids and sanctions
help-mod-part = A part of the name, or an id [default: all who are under a sanction]
help-mod-silence = Keeps a player from chat and invitations
help-mod-ban = Keeps a player from the server; for good, unless --for is given
help-mod-span = For how long, such as 30m, 12h or 7d
help-mod-reason = What the player is told
help-mod-pardon = Lifts a silence and a ban
help-mod-rename = Changes a player's name
help-mod-new-name = The new name
help-mod-link = Gives a code for a player who has forgotten the password
help-mod-audit = Lists what moderators have done, newest first
help-mod-limit = The most acts to list
help-board = Shows a generated board
help-board-rows = Its height: odd, 3 to 63 [default: asked for]
help-board-cols = Its width: odd, 3 to 63 [default: asked for]
help-board-seed = Gives the board of a room with this `seed` [default: a new board each time]
help-score = Scores dice
help-score-faces = Up to 40 faces, as `3 3 3`, `3,3,3`, `[3, 3, 3]` or `333`
help-dice-preset = The rule set: classroom, simple, farkle, tavern or zilch
help-dice-rules = A JSON or TOML file of house rules; the preset gives the options that it leaves out
help-score-combine = How combinations add up [default: as the rules say]
help-odds = Solves a dice game: the best play for points, and the first seat's chance of winning
help-odds-head-start = The points that the second seat starts with
help-moves = Counts and scores the legal placements of positions of the classic word game
help-moves-positions = One JSON object a line, with `board` (15 rows of tile text) and `rack`; `-` is standard input
help-moves-best = Give only the best score of each position, which is faster
help-moves-lexicon = A word list to use in place of the built-in English one
help-endgame = Solves end games of the classic word game exactly
help-endgame-positions = One JSON object a line, with `board` (15 rows of tile text), `rack` (to move) and `opponent`; `-` is standard input
help-endgame-steps = The most work for a position. Past it, the value is marked as not exact
help-fit = Works out what a set's tiles are worth to bots, for a server's --tile-values
help-fit-tiles = A built-in tile set, or the file of one
help-fit-lexicon = The word list that the set is played with
help-fit-preset = The board and the rules: classic, classroom or standard21
help-fit-games = How many games to learn from
fit-needs-list = these tiles need a word list; give one with --lexicon PATH
fit-progress = { $played } of { $games } games played
help-replay = Steps through a GCG record or a finished room, with the best choices
help-replay-file = A GCG file, which is scored again, or a room's code; `-` is standard input
help-replay-tiles = A built-in set, such as english or french, or a tile-set file [default: as the record says]
help-analyze = Shows each turn beside the best choices
help-analyze-game = A GCG file, a room's record as a JSON file, or a finished room
help-analyze-top = How many of the best choices to show for a turn
help-analyze-lexicon = The word list that choices come from [default: the room's own, or the built-in English one]
help-analyze-tiles = For GCG: a built-in tile set, or a tile-set file [default: as the record says]
