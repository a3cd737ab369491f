# Norwegian Bokmål. This translation is model-made.

## Words that many screens use

points = { $count } poeng
tiles =
    { $count ->
        [one] { $count } brikke
       *[other] { $count } brikker
    }
dice =
    { $count ->
        [one] { $count } terning
       *[other] { $count } terninger
    }
watchers = { $count } ser på
game =
    { $game ->
        [words] ord
        [dice] terninger
        [duplicate] duplikat
       *[other] { $game }
    }
preset =
    { $preset ->
        [classic] klassisk
        [standard21] 21 ganger 21
        [classroom] klasserom
        [simple] enkel
        [tavern] kro
       *[other] { $preset }
    }
set-name =
    { $name ->
        [english] engelsk
        [catalan] katalansk
        [norwegian] norsk
        [dutch] nederlandsk
        [french] fransk
        [german] tysk
        [polish] polsk
        [spanish] spansk
        [swedish] svensk
        [english_super] engelsk, 200 brikker
        [english_edited] engelsk, redigert
        [classroom] klasserom
       *[other] { $name }
    }
status =
    { $status ->
        [waiting] venter
        [playing] pågår
        [finished] ferdig
       *[other] { $status }
    }
direction =
    { $direction ->
        [right] bortover
        [down] nedover
        [up] oppover
       *[other] { $direction }
    }
bot-name = Bot ({ $grade })
grade =
    { $grade ->
        [beginner] nybegynner
        [easy] lett
        [casual] amatør
        [steady] stødig
        [keen] ivrig
        [medium] middels
        [strong] sterk
        [master] mester
       *[other] { $grade }
    }
grade-bot = bot ({ $grade })
grade-scoring = { $bot }, rundt { $score } poeng
reason =
    { $reason ->
        [went_out] gikk ut
        [rack] brikker til overs
        [withdrawn] trekket er tatt tilbake
        [challenge] utfordret uten grunn
        [time] overtid
        [challenge_penalty] utfordret feil
        [bust_penalty] tredje bom på rad
        [passed] passet
        [out_of_tiles] tom for brikker
        [lost_challenge] tapte en utfordring
        [conflict] ruten hadde en annen bokstav
        [off_board] ordet gikk utenfor brettet
        [missing_tile] stativet manglet en brikke
       *[other] { $reason }
    }
ending =
    { $reason ->
        [went_out] siste brikke ble lagt
        [scoreless_turns] for mange turer uten poeng
        [all_retired] alle er ute
        [challenge] en tapt utfordring avgjorde
        [target] målet ble nådd
        [resigned] gitt opp
        [timed_out] tiden gikk ut
        [log_limit] serverens grense for antall trekk ble nådd
        [no_show] ikke alle satte seg i tide
        [declined] invitasjonen ble avslått
        [withdrawn] invitasjonen ble trukket
        [aborted] avbrutt
        [abandoned] krevd, fordi motstanderen var borte
        [no_tiles] brikkene tok slutt
        [no_move] ingenting mer kunne legges
        [rounds] siste runde ble spilt
       *[other] { $reason }
    }
practice = øving
rated = ratet
private = privat
alone = alene
games = { $count } spill
program-name = { $name } (program)
until = til { $moment }
for-good = for godt
left-seconds = { $seconds } s igjen
left-minutes = { $minutes } min igjen
left-hours = { $hours } t igjen
left-days = { $days } dager igjen
answers-yes = j ja
answers-no = n nei
yes-or-no = { $question } (j/n)
error = feil: { $cause }
warning = advarsel: { $cause }

## Refusals

refusal =
    { $code ->
        [bad_request] serveren forsto ikke det
        [bad_option] serveren kan ikke lage et rom med disse reglene
        [bad_token] serveren kjenner ikke denne spilleren
        [unsupported_protocol] denne klienten er for gammel eller for ny for serveren
        [no_such_room] det rommet finnes ikke; sjekk koden
        [room_full] alle plassene er tatt
        [not_seated] du har ingen plass i dette rommet
        [not_playing] spillet har ikke begynt, eller er over for deg
        [not_your_turn] det er ikke din tur
        [not_allowed] det er ikke tillatt akkurat nå
        [stale] spillet gikk videre før trekket ditt kom fram; se en gang til
        [off_board] ordet går utenfor brettet
        [conflict] ordet går over en annen bokstav
        [missing_tile] du mangler en brikke på stativet
        [no_new_tile] legg minst én brikke fra stativet
        [bad_direction] ordene går ikke den veien i dette spillet
        [not_connected] ordet må berøre en brikke på brettet
        [not_a_word] det står ikke i ordlisten
        [bad_keep] behold bare terninger som ble kastet og gir poeng
        [below_minimum] turen er verdt for lite til å sikres; kast videre
        [rate_limited] det gikk for fort for serveren; vent litt
        [limit_reached] en grense på serveren er nådd, for eksempel for åpne rom; fullfør eller forlat ett, eller prøv senere
        [unavailable] serveren kan ikke gjøre det akkurat nå
        [damaged] det serveren har lagret, er skadet, og det hjelper ikke å prøve igjen; si fra til den som driver den
        [name_taken] en konto har det navnet, eller et som ligner
        [bad_credentials] navnet eller passordet er feil
        [no_such_player] ingen konto har det navnet, og ingen spiller den id-en
        [banned] en moderator har utestengt deg fra denne serveren
       *[other] noe gikk galt: { $message }
    }
refused = Avvist: { $cause }
banned = en moderator har utestengt deg fra denne serveren { $until }: { $reason }
no-reason = ingen grunn oppgitt
no-such-player = ingen konto heter `{ $player }`, og ingen spiller har den id-en
outcome-unknown = Det kan ha blitt gjort eller ikke; se etter før du prøver igjen.

## Causes of refusals: why-CAUSE takes the values that docs/protocol.md lists

why-too-long = grensen er { $most } tegn
why-not-plain-text = bruk én linje med vanlig tekst, uten tabulatorer
why-empty = det kan ikke stå tomt
why-repeated = nevn hver bare én gang
why-unknown-name = `{ $given }` er ukjent; mente du `{ $nearest }`? Gyldige: { $allowed }
why-missing-field = `{ $name }` mangler
why-out-of-range = oppgi et helt tall fra { $least } til { $most }
why-needs-one-time = oppgi enten clock.initial_s, for hele spillet, eller clock.per_turn_s, for hver tur
why-needs-game-time = tillegg og overtid hører bare til en tid for hele spillet, clock.initial_s
why-other-game = det finnes ikke i dette spillet
why-bad-side = oppgi et oddetall fra { $least } til { $most }
why-side-differs = dette brettet har { $side }; sløyf valget, eller legg til -o layout=generated
why-board-size = et brett har 1 til { $most } rader og kolonner
why-bad-square = rad { $row } har `{ $given }`; en rute er en av . l L q p P Q
why-ragged-board = rad { $row } er ikke like lang som rad 1
why-no-centre = ordene må henge sammen fra en midtrute, så begge sider må være oddetall, ikke { $rows } ganger { $cols }
why-narrow-board = det første ordet trenger to ruter i en tillatt retning
why-rich-board = én linje har for mange ordbonuser til at de kan telle hver gang; bruk færre, eller -o premiums_count=once
why-too-few-tiles = stativene trenger { $least } brikker, og dette settet har { $size }
why-script-overdraws = de krever { $wanted } av { $tile }, og settet har { $most }
why-word-count = oppgi 1 til { $most } ord
why-in-challenge-game = du spiller et spill med utfordringer ({ $room }); slå opp ord når det er over
why-awaits-host = verten har ikke startet spillet ennå
why-only-host = bare rommets vert kan starte spillet eller avslutte en runde
why-nobody-seated = ingen har tatt plass ennå, og spillet trenger minst én spiller
why-round-over = den runden er over, og nå spilles runde { $round }
why-replacements = et ord kan byttes ut { $most } ganger i en runde, så det siste ditt gjelder
why-needs-host = dette spillet må startes av en vert; lag et rom, eller bli med i et
why-open-seating = alle som har romkoden, kan bli med i dette spillet, så det har ikke invitasjoner, valg av plass eller rating
why-no-rematch-yet = verten har ikke bedt om omkamp ennå
why-tops-need-list = duplikat trenger en ordliste for å finne topptrekkene
why-no-vowels = duplikat trenger brikker med både vokaler og konsonanter
why-in-duplicate-game = du spiller duplikat ({ $room }), der dette kunne hjulpet deg; fullfør eller gi opp først
why-in-word-game = du er med i et ordspill ({ $room }); en fil eller et spill med fast rekkefølge kan analyseres når det er over
why-still-playing = et spill analyseres når det er over
why-no-analysis = denne typen spill har ingen analyse
why-unrated = det trekket kan ikke vurderes her
why-analyses = { $most } spill fra nettverket ditt analyseres nå; vent litt
why-daily-analysis = nettverket ditt har brukt opp dagens { $most } analyserte trekk
why-lexicon-not-shared = serverens operatør har ikke delt den med --share-lexicon { $lexicon }
why-unusable-lexicon = den kan ikke brukes med disse brikkene
why-needs-lexicon = de må avgjøres med en ordliste; velg en, eller la ugyldige ord avvises straks
why-needs-opponent = de krever en motspiller; legg til en plass, eller la ugyldige ord avvises straks
why-needs-challenges = dette krever utfordringer; velg en regel der et ugyldig ord blir liggende til det utfordres
why-rule-count = et spill har 1 til { $most } av dem
why-backward-straight = en straight kan ikke slutte lavere enn den begynner
why-scores-nothing = ingen kan gjelde med så mange terninger, så spillet ville aldri ta slutt
why-uneven-steps = { $points } går ikke opp i steg på { $least }, det minste terningene gir, så noen kunne aldri truffet målet
why-always-hot = hver kombinasjon tar alle terningene, så ingen kunne noen gang sikret
why-nobody-before = en tur kan bare tas over fra en annen spiller; legg til en plass
why-no-triple = bonusen legges til tre like, og ingen regel gir poeng for tre like
why-scores-too-much = et kast kan gi flere poeng enn det går an å telle; bruk færre terninger eller poeng
why-unreachable = ingen tur kan gi mer enn { $most }, så spillet ville aldri ta slutt
why-other-direction = her går ordene { $directions }
why-off-board = { $word } går utenfor brettet, som er { $rows } ganger { $cols }
why-square-taken = på rad { $row }, kolonne { $col } ligger allerede { $tile }
why-square-empty = et punktum står for en brikke på brettet, men rad { $row }, kolonne { $col } er tom
why-lacks-tile = du har ingen { $tile }; på stativet har du { $rack }
why-lacks-another = du har ikke flere { $tile }; på stativet har du { $rack }
why-lacks-blank = du mangler en blank; på stativet har du { $rack }
why-unknown-tile = dette settet har ingen brikke { $tile }
why-unreadable-tiles = ? står foran bokstaven til en blank, og klammer rundt én brikke, som i [NY]
why-first-word = det første ordet må dekke rad { $row }, kolonne { $col }, og ha minst to brikker
why-not-in-list =
    { $count ->
        [one] { $words } står ikke i ordlisten
       *[other] { $words } står ikke i ordlisten
    }
why-not-formed = siste trekk dannet ikke { $word }; det dannet { $words }
why-no-challenges = det er ikke noe å utfordre: her avvises ugyldige ord straks
why-nothing-to-challenge = det er ikke noe trekk å utfordre
why-went-out = de siste brikkene er lagt, så pass eller utfordre
why-small-bag = et bytte krever { $least } brikker i posen, og den har { $bag }
why-no-exchanges = i dette spillet kan man ikke bytte
why-lexicon-missing = spillet står på pause til serveren har ordlisten { $lexicon } igjen
why-roll-first = det er ingen terninger å beholde ennå; kast først
why-bad-dice = oppgi høyst { $most } terninger, hver fra 1 til 6
why-keep-one = behold minst én terning som gir poeng
why-not-rolled = du kan ikke beholde { $dice }; kastet er { $roll }
why-not-scoring = hver terning du beholder, må gi poeng, og { $dice } gjør ikke det
why-past-target = disse terningene gir { $points }, og det er { $most } igjen til målet; behold mindre
why-hot-dice = alle terningene har gitt poeng og må kastes; kast, eller behold færre
why-not-leftover = behold { $dice } for å ta over forrige tur, eller ingenting for å begynne på nytt
why-first-bank = du trenger { $least } for å åpne; kast videre
why-small-bank = du trenger { $least } for å sikre; kast videre
why-not-started = spillet begynner når alle plassene er tatt
why-started = spillet har allerede begynt
why-not-finished = spillet er ikke over ennå
why-finished = spillet er over
why-seat-out = spillet er over for deg; de andre spiller videre
why-seats-kept = de ledige plassene er holdt av til de inviterte
why-closed = rommet ble stengt før spillet begynte
why-seeker-gone = spilleren som søkte dette spillet, er borte
why-unsuited = spilleren som søkte dette spillet, vil ha en annen motstander
why-removed = verten har vist deg bort fra rommet
why-too-many-invited = rommets { $seats } plasser er for få; gi flere med --seats
why-seat-unused = du har ingen i et rom du lager for andre
why-invited-twice = nevn hver spiller bare én gang
why-blocked = du kan ikke invitere { $player }, for en av dere har blokkert den andre
why-not-invited = ingen plass er holdt av til deg i dette rommet
why-invitations = { $player } har ikke godtatt { $most } av invitasjonene dine; vent på svar
why-needs-account = det er for kontoer, ikke gjester; `tauler register` lager en
why-rated-seats = et ratet spill har to
why-rated-rules = bare klokken og chatten kan avvike fra varianten
why-rated-order = i et ratet spill blir den trukket
why-rated = bare en moderator kan avbryte et ratet spill som har startet
why-reserved = det er reservert; velg et annet
why-password-length = bruk { $least } til { $most } tegn
why-wrong-password = det hører ikke til denne kontoen
why-wrong-code = den er feil, brukt eller for gammel; be om en ny med `tauler link`
why-wrong-guesses = det har kommet for mange gale passord eller koder fra nettverket ditt; prøv igjen om { $minutes } min
why-already-registered = denne spilleren har allerede en konto; bruk `tauler logout` før du lager en ny
why-registration-key = den mangler eller er feil; oppgi den med --registration-key NØKKEL
why-accounts-only = på denne serveren kan en gjest bare se på; bruk `tauler register` eller `tauler login`
why-muted = du er dempet i dette rommet
why-silenced = en moderator har stengt deg ute fra chat og invitasjoner { $until }: { $reason }
why-chat-rate = grensen er { $most } linjer på { $seconds } s; vent litt
why-not-in-room = det er bare for dem som er, eller var, i rommet
why-not-host = det er for rommets vert eller en moderator
why-everyone-moved = alle har gjort et trekk; `resign` gir opp spillet
why-not-from-seek = bare en spiller i et spill fra `seek` kan kreve seieren
why-no-absentee = seieren kan bare kreves når en motstander som er borte, har tur
why-claim-too-soon = motstanderen gikk nettopp; du kan kreve seieren om { $seconds } s
why-unknown-tournament = det finnes ingen turnering med koden { $tournament }
why-tournament-over = turneringen er over; bare resultatene kan rettes
why-not-director = bare turneringslederen kan gjøre det
why-cannot-clear = bare et pars resultat i siste runde kan fjernes; rett heller dette
why-schedule-fixed = alle mot alle tar ikke inn noen etter første runde
why-entry-closed = påmeldingen er stengt
why-not-entered = den spilleren er ikke påmeldt denne turneringen
why-withdrawn-by-director = turneringslederen har trukket deg, og er den eneste som kan melde deg på igjen
why-other-format = denne turneringsformen har ingen slik innstilling
why-one-of = oppgi bare ett av disse: { $fields }
why-too-few-entrants = en runde trenger { $least } eller flere deltakere
why-round-unfinished = runde { $round } mangler fortsatt et resultat
why-round-has-results = runde { $round } kan ikke angres; bare den siste kan det, til den har et resultat
why-not-paired = runde { $round } er ikke satt opp
why-bad-pairs = manuelt oppsett krever en liste over bord, hvert med én eller to deltakere
why-paired-twice = satt opp to ganger: { $name }
why-paired-withdrawn = trukket, men satt opp: { $name }
why-left-unpaired = mangler i oppsettet: { $name }
why-no-game = runde { $round } har ikke noe spill for { $name }
why-two-scores = et resultat trenger poengsummen til begge
why-tournament-game = dette spillet hører til en turnering; turneringslederen kan føre inn et resultat i stedet
why-sealed = andre spiller fortsatt samme trekning, så dette holdes tilbake til turneringen er over
why-entrants = denne turneringen kan ha høyst { $most } deltakere
why-tournament-games = en turnering kan ha høyst { $most } spill
why-open-tournaments = du leder { $most } uavsluttede turneringer, og det er grensen; avslutt en først
why-followed-tournaments = én tilkobling kan følge høyst { $most } turneringer
why-shut-out = grensen er { $most } slike spillere i ett rom
why-blocks = grensen er { $most } blokkerte spillere; opphev en blokkering først
why-oneself = det kan du ikke gjøre med deg selv
why-not-moderator = bare en moderator kan gjøre det
why-other-moderator = det er en annen moderator; spør den som driver serveren
why-own-game = du har et uferdig spill med den spilleren; spør en annen moderator
why-own-report = den rapporten gjelder deg; overlat den til en annen moderator
why-no-such-report = ingen åpen rapport har det nummeret
why-duration = en sanksjon varer fra 1 sekund til 10 år
why-report-rate = grensen er { $most } rapporter i timen; prøv igjen senere
why-reports = grensen er { $most } åpne rapporter; vent til en moderator har lest dem
why-no-hints = dette rommet gir ikke tips; lag et med -o hints=true
why-no-chat = dette rommet har ingen chat
why-no-gcg = bare et ferdig ordspill kan skrives som GCG
why-not-creator = bare den som laget rommet, kan legge til en bot
why-unknown-room = det finnes ikke noe rom { $room }; sjekk koden
why-access-key = serverens tilgangsnøkkel mangler eller er feil
why-request-rate = grensen er { $most } forespørsler i sekundet; vent litt
why-creation-rate = grensen for nye rom og spillere fra nettverket ditt er { $most } i minuttet; vent litt
why-connections = grensen for tilkoblinger fra nettverket ditt er { $most }; lukk noen først
why-open-rooms = grensen for uferdige rom du har laget, er { $most }; fullfør, gi opp eller avbryt ett av dem som `tauler inbox` viser
why-followed-rooms = grensen for rom per tilkobling er { $most }; forlat ett først
why-daily-storage = nettverket ditt har lagret sine { $mib } MiB for i dag; prøv igjen om { $hours } t
why-wrong-type =
    { $expected ->
        [natural] oppgi et helt tall, 0 eller mer
        [integer] oppgi et helt tall
        [boolean] oppgi true eller false
        [string] oppgi et navn eller en tekst
        [array] oppgi en liste, i hakeparenteser
        [object] oppgi navngitte verdier, i krøllparenteser
       *[other] den verdien godtas ikke
    }

## Options

option-name =
    { $option ->
        [game] spill
        [preset] variant
        [seats] plasser
        [name] navn
        [words] ord
        [text] melding
        [practice] øvingsrom
        [commitment] segl
        [chat] chat
        [hints] tips
        [seed] frø
        [script] første trekninger
        [clock] klokke
        [initial_s] sekunder for spillet
        [increment_s] sekunder i tillegg per tur
        [overtime_minutes] minutter overtid
        [per_turn_s] sekunder per tur
        [layout] brett
        [rows] rader
        [cols] kolonner
        [tiles] brikker
        [draw] lik sjanse for
        [directions] retninger
        [lexicon] ordliste
        [connected] ordene må henge sammen
        [premiums_count] bonusrutene teller
        [cross_words] kryssende ord gir poeng
        [bingo] bonus for sju brikker
        [on_illegal] trekk som ikke passer
        [ending] spillet slutter
        [challenge] utfordringer
        [dice] terninger
        [rules] poengregler
        [combine] kombinasjoner
        [target] poengmål
        [last_round] en siste runde
        [opening] minst for å åpne
        [minimum] minst for å sikre
        [bust_penalty] tredje bom koster
        [challenge_penalty] feil utfordring koster
        [exact_target] nøyaktig mål
        [must_roll_hot_dice] må kaste når alle gir poeng
        [piggyback] en tur kan tas over
        [full_house_bonus] bonus for hus
        [rule] type
        [points] poeng
        [ones] tre enere
        [face] tall
        [count] antall
        [from] fra
        [to] til
        [growth] hver terning til
        [password] passord
        [old] gammelt passord
        [code] kode
        [registration_key] registreringsnøkkel
        [player] spiller
        [invite] invitasjon
        [seat] plass
        [rated] ratet spill
        [room] rom
        [seconds] varighet
        [reason] grunn
        [report] rapport
        [round_s] sekunder per runde
        [rounds] høyst antall runder
        [clean_tops] ingen støtende topptrekk
        [vowels] vokaler
        [both] vokal eller konsonant
       *[other] { $option }
    }
option-value =
    { $value ->
        [standard] standard
        [generated] generert
        [bag] hver brikke
        [by_letter] hver bokstav
        [once] én gang
        [always] hver gang
        [refuse] avvises
        [retire] setter spilleren ut
        [classic] når noen går ut
        [last_out] når alle er ute
        [best] den beste fordelingen
        [greedy] den største først
       *[other] { $value }
    }
option-rule = poengregel { $number }
option-own-board = rommets eget
option-no-list = alle ord godtas
or = eller

## A room

paused = Pause: serveren har mistet ordlisten
waiting-for =
    { $count ->
        [one] Venter på { $count } spiller til.
       *[other] Venter på { $count } spillere til.
    }
waiting-for-invited = Venter på svar fra { $names }.
waiting-for-both = Venter på svar fra { $names }, og på { $count } til.
seat-kept = (holdt av til { $name })
room-closed = Det ble ikke noe spill ({ $ending }).
and = og
seat-number = Plass { $number }
your-turn-after-out = Din tur: { $name } gikk ut, så pass eller utfordre.
your-turn = Din tur.
to-move = { $name } har turen.
starting = Starter.
nobody-wins = Ingen vinner
ends-with = { $name } ender med { $points }
wins-with = { $name } vinner med { $points }
share-the-win = { $names } deler seieren med { $points }
game-over = Spillet er over ({ $ending }). { $verdict }.
cannot-return = kan ikke gå tilbake til rommet: { $cause }
chat-watching = ser på
refused-rematch = omkamp er for spillerne i et ferdig spill
title-help = Hjelp
title-rules = Regler
title-unseen = Usette brikker
title-invite = Inviter
title-verify = Kontroll
asks-rematch = { $name } ber om omkamp
offer-stands = { $name } ber om omkamp.
rematch-gone = Tilbudet om omkamp gjelder ikke lenger
you-are-invited = En plass er holdt av til deg: accept eller decline.
nothing-to-accept = ingen invitasjon venter på svaret ditt her
may-claim = Blir spilleren borte på sin tur, vinner du med /claim
you-are-removed = verten har vist deg bort fra rommet
you-are-silenced = En moderator har stengt deg ute fra chat og invitasjoner { $sanction }
title-who = Hvem som har sittet eller snakket her
is-back = { $name } er tilbake
is-away = { $name } er borte
link-restored = Tilkoblet igjen.
history-missing = Tidligere trekk mangler: { $refusal }
confirm-retiring = Dette trekket avslutter spillet ditt ({ $cause }). Spille det likevel?
unreadable-preview = denne klienten kan ikke lese forhåndsvisningen
saved = Lagret { $file }

## The log

log-joined = { $name } setter seg
log-left = { $name } går
log-started = Spillet begynner
log-finished = Spillet slutter
log-resumed = Spillet fortsetter
log-placed = { $name } legger { $word } på { $place } for { $points }
log-breakdown = { $words }; sum { $total }
log-exchanged = { $name } bytter { $tiles }
log-passed = { $name } passer
log-resigned = { $name } gir opp
log-timed-out = { $name } går tom for tid
log-retired = { $name } er ute ({ $reason })
log-stands-at-a-cost = trekket står, og utfordreren mister turen
log-stands = trekket står
log-falls = trekket er ugyldig
log-challenged = { $name } utfordrer { $words }: { $verdict }
log-withdrawn = { $name } tar brikkene tilbake
log-adjusted = { $name } får { $points } ({ $reason }), sum { $total }
log-rolled = { $name } kaster { $dice }
log-kept = beholder { $dice }
log-banked = { $name } sikrer { $points }, sum { $total }
log-took-over = { $name } tar over { $stake }
leftover = { $points } og { $dice } fra { $name }
log-busted = { $name } bommer, sum { $total }
log-busted-losing = { $name } bommer og mister { $points }, sum { $total }
double-words =
    { $count ->
        [one] { $count } dobbelt ord
       *[other] { $count } doble ord
    }
triple-words =
    { $count ->
        [one] { $count } trippelt ord
       *[other] { $count } triple ord
    }
quadruple-words =
    { $count ->
        [one] { $count } firedobbelt ord
       *[other] { $count } firedoble ord
    }
bonus = bonus { $points }
no-word = ikke noe ord
double-letter = dobbel { $tile }
triple-letter = trippel { $tile }
quadruple-letter = firedobbel { $tile }
hint-value = verdi { $value }
preview-roll-on = { $kept }: kast { $dice }. Turen har { $turn_points }, og du trenger { $least } for å sikre
preview-hot-dice = { $kept }: alle ga poeng, så du må kaste { $dice }. Turen har { $turn_points }
preview-bank = { $kept }: sikre { $turn_points }, eller kast { $dice }
link-lost = Mistet forbindelsen; kobler til igjen, forsøk { $attempt }.
link-busy = Serveren er opptatt; prøver igjen ({ $cause }).

## Typed lines

placement-forms = et ord legges slik: `ORD 8 8 bortover` eller `8H ORD`
bot-grades = en bot har en grad fra 1 til 8, eller navnet på den. Med vanlig poengsum i ordspillet: { $grades }
mistyped-command = ukjent kommando `{ $verb }`; mente du `{ $nearest }`?
unknown-command = ukjent kommando `{ $verb }`.
see-help = { $unknown } `help` viser alle; { $moves }
say-what = si hva? Skriv `say TEKST`
exchange-what = oppgi brikkene, som i `exchange QV?`
takes-nothing = `{ $verb }` skal ikke ha noe etter seg
name-whom = nevn spilleren, som i `{ $verb } NAVN`; `who` viser dem
report-what = si hva som skjedde, som i `report NAVN TEKST`
namesakes = flere har det navnet, så oppgi id-en: { $players }
dice-forms = et trekk er som `roll 1 5` eller `bank`
add-direction = legg til retningen: bortover, nedover eller oppover
no-direction = `{ $typed }` er ingen retning; bruk bortover, nedover eller oppover
no-face = `{ $typed }` er ingen side; behold terninger fra 1 til 6, som i `roll 1 5`

## Help, rules and invitations

word-valid = { $word } kan legges
word-invalid = { $word } står ikke i ordlisten
page-word-moves =
    ORD 8 8 bortover  legg fra rad 8, kolonne 8: bortover, nedover, oppover
    8H ORD, H8 ORD    det samme, langs rad 8 eller ned kolonne H
    O?RD              ? foran en bokstav ber om en blank
    preview 8H ORD    hva et ord ville gi
    exchange QV       bytt brikker med posen
    challenge [ORD]   utfordre siste trekk
    check ORD...      slå opp ord, i et spill uten utfordringer
    pass, resign      stå over turen, eller gi opp spillet
    unseen            brikkene i posen og på andres stativer
    gcg [FIL]         lagre det ferdige spillet som GCG
page-dice-moves =
    roll              kast; etter et kast: behold de beste og kast
    roll 1 5          behold disse terningene og kast resten
    bank, bank 1 5    behold terninger og sikre turens poeng
    preview 1 5       hva disse terningene ville gi
    resign            gi opp spillet
page-take = take              ta over poengene og terningene som nettopp ble sikret
page-commands =
    hint              gode trekk, i et rom med valget hints=true
    say TEKST         chat
    bot GRAD          sett inn en bot, fra 1 (nybegynner) til 8 (mester)
    board, rules      vis bordet igjen, eller hvordan det spilles her
    invite            hvordan en venn blir med eller ser på
    record [FIL]      lagre rommets logg som JSON
    verify, rematch   etter spillet: kontroller trekningen, eller ta omkamp
    leave, quit       gi fra deg plassen før start; gå og behold plassen
page-answer = accept, decline   svar på invitasjonen
page-abort = abort             avbryt spillet uten vinner
page-claim = claim             vinn over en motstander som er borte
page-host =
    remove NAVN       frigjør en plass før start, eller vis bort en tilskuer
    mute NAVN         demp noen i denne chatten; unmute NAVN opphever det
page-history = history           les tidligere chat; det føres i revisjonsloggen
page-people =
    who               hvem som har sittet eller snakket her, med id
    block NAVN        verken hør eller møt noen; unblock NAVN opphever det
    report NAVN TEKST si fra til moderatorene, med rommets chat
how-roll = Kast terningene, og behold én eller flere som gir poeng.
how-bank = Så sikrer du turens poeng, eller kaster resten for å få flere.
how-bust = Gir et kast ingen poeng, er det bom: du mister turens poeng.
how-first = Den som først når { $target }, vinner.
how-last-round = Når noen når { $target }, får de andre én tur til.
how-lay = Legg et ord fra stativet. Bonusrutene ganger opp brikkenes poeng.
how-connected = Det første ordet dekker midten, og hvert senere berører en brikke.
how-anywhere = Det kan ligge hvor som helst. Skriv også bokstavene det går gjennom.
how-retire = Et ord som ikke passer på brettet eller stativet, setter deg ut.
how-going-out = Når posen og et stativ er tomme, vinner høyeste sum.
how-last-out = Passer du, er du ute. Når ingen er igjen, vinner høyeste sum.
unseen-count =
    { $count ->
        [one] { $count } usett brikke, { $bag } i posen:
       *[other] { $count } usette brikker, { $bag } i posen:
    }
invite-friend = Venn
invite-port = (eller port { $port }, som nå)
invite-join = En venn blir med slik:
invite-sent = Invitert: { $names }. De godtar i lobbyen sin, eller med:
invite-watch = Alle kan se på slik:
invite-browser = I en nettleser: { $server }/rooms/{ $room }
invite-network = Venner på andre maskiner trenger adressen til denne, og serveren må være startet med --listen 0.0.0.0:{ $usual }{ $here }.
farewell-verify = Kontroller trekningen med: { $command }
farewell-return = Plassen din er holdt av. Kom tilbake med: { $command }
farewell-invitation = Invitasjonen står ved lag, og `tauler inbox` viser svaret. Kom tilbake med: { $command }
scorer-by-face = 100 × øyne
scorer-by-face-and-ones = 100 × øyne (enere { $ones })
scorer-adds = gir like mye til
scorer-doubles = dobler
scorer-triple = tre like
scorer-each-more = { $points }; hver ekstra { $each }
scorer-alike = { $count } like
scorer-single = en { $face }-er
scorer-straight = straight { $from }-{ $to }
scorer-full-house = hus
scorer-three-pairs = tre par
scorer-four-and-pair = fire og et par
scorer-two-triples = to tripler
scorer-nothing = ingenting
house-exact-target = Terninger som går over målet, gir ingenting.
house-hot-dice = Har alle terningene gitt poeng, må du kaste.
house-piggyback = Du kan fortsette en tur som nettopp er sikret.
house-full-house = Hus gir de tre like + { $points }.
house-challenge-penalty = En utfordring uten grunn koster deg { $points } poeng.

## Duplikat

percent = { $percent } %
more-names = og { $count } til
waiting-for-start = På plass: { $count }. Verten starter spillet.
round-timed = Runde { $round }: { $time } igjen.
round-untimed = Runde { $round }.
round-progress = Ord: { $submitted } av { $seats }. Ferdige: { $done }.
own-word = Ditt ord: { $word } på { $place } for { $points }, hvis det er gyldig.
own-done = Du er ferdig med denne runden.
ranking = Stilling: { $ranks }. Topptrekk: { $tops }. { $bag }.
title-ranking = Stilling
log-round = Runde { $round } har { $rack }
log-racks-returned =
    { $count ->
        [one] Ett stativ går tilbake i posen
       *[other] { $count } stativer går tilbake i posen
    }
log-top = Topptrekket i runde { $round } er { $word } på { $place } for { $points }
log-top-found = Funnet av { $names }
log-top-missed = Ingen fant det; { $name } kom nærmest, med { $word } for { $points }
log-nobody-scored = Ingen fikk poeng
log-own-word = Du får { $points } ({ $share }) med { $word } på { $place }
log-own-invalid = Du får 0: { $word } på { $place } danner et ord som ikke står i ordlisten
log-own-none = Du hadde ikke noe ord
log-next-room = Verten har laget rommet { $room }; /rematch tar deg dit
not-in-duplicate = duplikat har ikke det trekket; legg et ord, eller skriv `done`
type-start = Skriv start når alle er her.
type-a-submission = Skriv et ord som ORD 8 8 bortover, done for å vente på de andre, eller help.
advice-start = Trykk s når alle er her.
confirm-end-round = Avslutte denne runden for alle?
round-ended-first = Runden sluttet før du leverte ordet.
key-done = ferdig
key-undone = ikke ferdig
key-end-round = avslutt runden
key-ranking = stilling
form-seconds = { $seconds } s
how-duplicate =
    Alle har samme stativ og brett, og leverer ett ord i hver runde.
    Du kan bytte ut ditt til runden er slutt. Et ugyldig ord gir 0.
    Det beste ordet som finnes, topptrekket, legges så på brettet.
    Høyest sum vinner. Prosenten er av summen av topptrekkene.
page-round-moves =
    ORD 8 8 bortover  lever et ord fra rad 8, kolonne 8, eller bytt ut ditt
    8H ORD, H8 ORD    det samme, langs rad 8 eller ned kolonne H
    O?RD              ? foran en bokstav ber om en blank
    preview 8H ORD    hva et ord ville gi, hvis det er gyldig
    done, undone      la runden slutte når alle er ferdige; angre på det
    ranking, unseen   alles summer; brikkene i posen
    resign            gi opp spillet
page-rounds-host =
    start             start spillet med dem som har tatt plass
    end               avslutt denne runden før tiden
page-round-keys =
    piler, bokstaver  flytt markøren og skriv et ord der; Enter leverer det
    Tab, mellomrom    snu markøren. Esc sletter det du har skrevet
    Ctrl-D, -E        ferdig, eller ikke likevel; som vert, avslutt runden
    Ctrl-S, -U, -K    stokk stativet, usette brikker, hele stillingen

## Plain mode

board-legend = l dobler en bokstav, L tredobler den, p dobler et ord, P tredobler det
board-legend-quadruple = q firedobler en bokstav, og Q et ord.
board-marks = Blant brikker merker : en bonusrute og * siste trekk.
may-challenge = Du kan utfordre.
may-take = Skriv `take` for å ta over { $stake }, eller `roll` for å begynne på nytt.
refused-take = du har ingen tur å ta over nå
seat-out = ute
bag = Pose: { $count }
target = Mål: { $points }
bank-needs = Det trengs { $least } for å sikre.
exactly-to-go = Nøyaktig { $points } til treffer målet.
dice-thrown = Terninger: { $dice }. Poeng i turen så langt: { $points }.
role-watcher = Du ser på
role-player = Du er { $name }
greeting = Rom { $room } ({ $kind }). { $role }.
practice-room = Dette er et øvingsrom: den som laget det, kan kjenne trekningen.
type-a-word = Skriv et trekk som ORD 8 8 bortover, eller help.
type-roll = Skriv roll (kast) eller bank (sikre), med terningene du beholder, eller help.
scores = Stilling: { $scores }.{ $more }
rack = Stativ: { $tiles }
last-round-now = Dette er siste runde.
waits-for-turn = Det er ikke din tur ennå, så `{ $line }` venter.
waits = Det er for tidlig, så `{ $line }` venter.
type-after-game = Skriv rematch, verify, record, { $gcg }eller quit.
not-played = Ikke spilt. { $headline }
ask-row = I hvilken rad begynner { $word } (1 til { $rows })? En tom linje avbryter.
ask-column = I hvilken kolonne (1 til { $cols })?
ask-direction = I hvilken retning (bortover, nedover eller oppover)?
ask-number = skriv et tall fra 1 til { $most }
you-left = Du forlot rommet.
type-in-lobby = Skriv play, seek, join ROM, decline ROM, watch ROM eller quit. Hver tar sine flagg, som i: play dice --bot easy
expired = utløpt
no-rooms = Ingen offentlige rom. Lag et med `tauler play`.
your-games = Dine uferdige spill: { $rooms }
programs-online = Programmer som er på nett, for play --invite NAVN: { $names }

## Connecting and entering rooms

odd-reply = serveren ga et uventet svar
list-free = (ledig)
no-runtime = kan ikke starte kjøremiljøet
room-full =
    { $cause }
    Er en plass din, så oppgi det --name som tok den. For å se på: { $watch }
commitment-unsaved = `verify` kan bare kontrollere at loggen henger sammen: { $cause }
not-a-way-in = bare play, join, watch, seek og rematch går inn i et rom
already-seated = Du sitter allerede her som { $name }. Bruk et annet --name for å ta en plass til.
entropy-late = Spillet begynte før ditt tilfeldige bidrag kom fram.
seat-moved = En annen ventet på spill i dette rommet, så plassen din ble flyttet hit.
gcg-is-for-words = GCG er for ordspillet, og dette er et annet spill
gcg-unfinished = spillet er ikke over; GCG-filen ville vist stativene
file-exists = { $file } finnes; oppgi en annen fil, som i /{ $command } FIL
cannot-write = kan ikke skrive { $file }
no-config-folder = det finnes ingen konfigurasjonsmappe; sett { $variable }
rules-for-dice = --rules er for terninger
size-for-words = --rows og --cols er for ordspillet
too-few-seats = spillerne og botene trenger { $needed } plasser, ikke { $seats }
no-such-seat = --seat er 1 til { $seats } i dette rommet, eller random
rated-without-bots = et ratet spill er mellom to kontoer, og har ingen --bot
option-form = --option tar NØKKEL=VERDI, som hints=true, ikke `{ $text }`
cannot-connect = kan ikke koble til { $server }: { $cause }
token-forgotten = Denne enheten ble logget ut, eller serveren har glemt spilleren. En konto kommer tilbake med `tauler login`; en gjest begynner på nytt.
token-unsaved = advarsel: { $cause }; du får ikke plassen tilbake hvis du avslutter
token-unknown = Serveren kjenner ikke nøkkelen som er lagret for { $name } (bad_token); begynner som ny spiller.
advice-start-server =
    Start en server i en annen terminal med `tauler-server` (fra kildekoden: `cargo run`),
    eller oppgi en som kjører, med --server VERT:PORT.
advice-address =
    Sjekk adressen. En server tar bare imot andre maskiner hvis den er startet slik:
    `tauler-server --listen 0.0.0.0:7878`.
advice-certificate = Oppgi --ca-cert FIL for å stole på et privat sertifikat. Bruk http:// for en server uten TLS.
advice-tls = Er det en Tauler-server? Bruk https:// eller wss:// hvis den har TLS.
advice-access-key = Oppgi serverens tilgangsnøkkel med --access-key NØKKEL.

## Accounts

prompt-new-password = Nytt passord
prompt-again = En gang til
prompt-old-password = Gammelt passord
prompt-password-of = Passordet til { $name }
prompt-registration-key = Registreringsnøkkel
passwords-differ = De to er ulike; prøv igjen.
secret-missing = standard inn har ingen linje for: { $prompt }
password-in-clear = { $server } har ikke TLS, så alle på veien kan lese passordet; bruk et du ikke bruker noe annet sted
go-on = Fortsette?
needs-yes = Bruk --yes for å fortsette.
nothing-changed = avbrutt; ingenting er endret
drops-guest = Gjesten { $name } har uferdige spill ({ $rooms }), og denne maskinen ville miste dem. `tauler register` beholder dem.
deletes-account = Dette sletter { $name } for godt, med chat og rating, og gir opp spillene som pågår.
has-account = du er logget inn som { $name }; for en annen konto, bruk `tauler logout` eller et annet --name
not-signed-in = ingen er logget inn under dette navnet; `tauler login` gjør det
signed-out-elsewhere = denne enheten ble logget ut (bad_token); `tauler login` logger inn igjen, og `tauler logout` fortsetter som gjest
guest-has-no-password = en gjest har ikke passord; `tauler register` gir den et
may-reset-password = Sett et nytt passord nå, med `tauler password`.
no-such-device = ingen av enhetene dine har id-en { $device }; `tauler devices` viser dem
own-device = det er denne enheten; bruk `tauler logout`
device-times = logget inn { $since }, sist brukt { $seen }
this-device = denne
done-register = Registrert som { $name }. Bruk `tauler login` på en annen enhet.
done-login = Logget inn som { $name }.
done-link =
    Koden { $code } logger inn én enhet, innen { $minutes } minutter. Den som har den, blir den spilleren.
    I en terminal: { $command }
    I en nettleser: { $page }
done-logout = Logget ut.
done-sign-out = Enheten { $device } er logget ut.
done-password = Passordet er endret, og alle andre enheter er logget ut.
done-delete = { $name } er slettet.

## Games, the inbox and other players

inbox-move = din tur
inbox-answer = invitert
inbox-empty = Ingenting venter på deg.
invited-by = fra { $name }
unread = { $count } ulest
result-won = vant
result-lost = tapte
result-tied = uavgjort
result-none =
    { $reason ->
        [no_show] ikke møtt
        [declined] avslått
        [withdrawn] trukket
       *[aborted] avbrutt
    }
news-turn = Din tur
news-invited = Du er invitert
news-declined = Invitasjonen ble avslått
news-paired = Spillet ditt har startet
news-result = Spillet er over: { $result }
news-finished = Spillet er over
news-chat = Ny chat
news-other = Noe har skjedd
news-reported = Det har kommet en rapport; `tauler mod reports` viser den
no-games = Ingen spill.
nobody-online = Ingen slik konto er på nett.
no-leaders = Ingen har spilt nok ratede spill her ennå.
account-since = konto, her siden { $since }
guest-since = gjest, her siden { $since }
is-online = på nett
is-blocked = blokkert av deg
played-and-won = Spilt { $played }, vunnet { $won }.

## Tournaments

entrants =
    { $count ->
        [one] { $count } deltaker
       *[other] { $count } deltakere
    }
tournament-format =
    { $format ->
        [swiss] sveitsersystem
        [round_robin] alle mot alle
        [same_deal] samme trekning
       *[other] { $format }
    }
tournament-waiting = ikke begynt
tournament-finished = ferdig
tournament-round = runde { $round }
tournament-round-of = runde { $round } av { $rounds }
in-tournament = turnering { $code }
inbox-sit = sett deg
news-table = Bordet ditt er klart
announces = { $name } gir beskjed: { $text }
no-tournaments = Ingen turneringer.
nobody-entered = Ingen har meldt seg på ennå.
standings = Stilling:
pairings-of = Runde { $round }:
column-name = Navn
column-wins = Seire
column-losses = Tap
column-spread = Differanse
column-points = Poeng
column-table = Bord
column-first = Begynner
column-second = Motstander
column-result = Resultat
entrant-withdrawn = trukket
entrant-real-board = ekte brett
entrant-away = borte
share-of-wins = { $name } har vunnet { $value } % av spillene (95 %-intervall: { $low } % til { $high } %).
table-result = Runde { $round }, bord { $table }, { $names }: { $result }
pairing-sits-out = står over
pairing-awaited = venter på resultat
pairing-running = pågår
pairing-forfeit = { $name } møtte ikke
pairing-both-forfeit = ingen møtte
pairing-unplayed = ikke spilt
pairing-tally = { $tally } i seire, etter { $played } av { $games } spill
no-opponent = { $name } har ingen motstander i runde { $round }; oppgi én poengsum for å endre hva det teller som
which-game = si hvilket av parets spill, med --game
help-tournament-clear = Fjern et resultat i siste runde igjen
waiting-to-sit = Venter på at { $names } setter seg.
ended-by-director = Spillet er over: turneringslederen har avsluttet det. Stillingen viser hva det teller som.
table-of-tournament = Et spill i turneringen { $code }. Den som ikke setter seg i tide, taper på walkover.
pairing-bye = frirunde
pairing-game-of = { $result } (spill { $game } av { $games })
has-entered = { $name } har meldt seg på.
you-have-entered = Du er påmeldt som { $name }.
advice-wait = Venter på runde { $round }. Bli her, så får du plass ved bordet; Ctrl-C avslutter.
advice-wait-for-end = Venter på sluttstillingen; Ctrl-C avslutter.
advice-real-board = Turneringslederen fører inn resultatet av spillet ditt ved bord { $table }.
advice-withdrawn = Du er trukket, og blir ikke satt opp før du er påmeldt igjen.
done-tournament =
    Turnering { $code }
    Siden: { $page }
    For å melde seg på fra en terminal: { $enter }
    For å starte en runde: { $next }
done-withdraw = { $name } er trukket.
done-entry =
    { $state ->
        [open] Alle med koden kan melde seg på.
       *[closed] Bare turneringslederen kan melde på folk.
    }
done-announce = Deltakerne har fått beskjed.
done-undo = Runde { $round } er angret.
done-end = Turneringen er slutt.
no-such-entrant = ingen deltaker heter «{ $name }»; `tauler tournament show` viser dem
no-such-round = runde { $round } er ikke satt opp
no-names = { $file } har ingen navn
bad-listed-name = linje { $line }: { $cause }
bad-pair = «{ $pair }» er ikke to deltakere med komma mellom
help-tournament = Leder, melder på og følger turneringer
help-tournament-new = Lager en turnering, som du leder
help-tournament-enter = Melder deg på, venter og gir deg plass i hver runde. Med et flagg melder lederen på andre
help-tournament-next = Setter opp neste runde og starter spillene
help-tournament-result = Fører inn eller retter et resultat
help-tournament-show = Viser oppsettet og stillingen
help-tournament-withdraw = Trekker en deltaker fra de neste rundene
help-tournament-entry = Åpner eller stenger påmeldingen
help-tournament-announce = Gir beskjed til alle deltakerne
help-tournament-undo = Angrer siste runde, hvis den ikke har noe resultat
help-tournament-end = Avslutter turneringen og spillene som pågår
help-tournament-code = Turneringens kode, eller lenken
help-tournament-code-or-all = Turneringens kode, eller lenken [standard: list opp turneringene]
help-tournament-name = Hva den heter
help-tournament-format = Hvordan deltakerne settes opp
help-tournament-rounds = Runden et sveitsersystem slutter etter [standard: du avslutter]
help-tournament-games = Hvor mange spill hvert par spiller per runde [standard: 1]
help-tournament-auto = Start hver runde etter den første så snart den forrige er ferdig. Spillene får klokke
help-tournament-no-show = Hvor lang tid en spiller har til å sette seg, som 90s eller 10m [standard: 5m]
help-tournament-bye-spread = Hvor mye en frirunde eller walkover vinnes med [standard: 50]
help-tournament-private = Hold den og spillene utenfor listene
help-tournament-person = Melder på en som spiller ved et ekte brett; kan gjentas
help-tournament-people = Det samme for en liste, ett navn per linje; `-` er standard inndata
help-tournament-bot = Melder på en innebygd bot på dette nivået, 1 til 8; kan gjentas
help-tournament-again = Melder på igjen en som var trukket
help-tournament-no-wait = Bare meld på; `tauler inbox` viser så spillene dine
help-tournament-next-round = Runden som skal settes opp, så en gjentakelse ikke endrer noe [standard: den neste]
help-tournament-method = Hvordan denne runden i et sveitsersystem settes opp
help-tournament-pair = Setter opp to for hånd; gjenta til alle har en plass
help-tournament-bye = Med --pair: hvem som har frirunde
help-tournament-entrant = En av de to, ved navn eller med nummeret som --json gir
help-tournament-whom = For lederen: hvem [standard: deg]
help-tournament-scores = Denne deltakerens poeng, og så motstanderens
help-tournament-forfeit = Denne deltakeren taper på walkover
help-tournament-both = Det gjør motstanderen også
help-tournament-round = Hvilken runde [standard: den siste]
help-tournament-game = Hvilket av parets spill [standard: det første uten resultat]
help-tournament-follow = Fortsett, og skriv ut endringene til den er slutt
help-tournament-state = Om alle med koden kan melde seg på
help-tournament-text = Hva som skal sies

## Hosts and moderators

done-decline = Invitasjonen er avslått.
done-abort = Spillet er avbrutt.
done-claim = Seieren er din.
done-remove = { $name } er vist bort.
done-mute = { $name } er dempet i dette rommet.
done-unmute = { $name } kan chatte igjen.
done-block = { $name } er blokkert.
done-unblock = { $name } er ikke lenger blokkert.
done-report = Moderatorene har fått beskjed om { $name }.
done-dismiss = Rapport #{ $report } er lukket.
done-silence = { $player } er uten chat og invitasjoner { $until }.
done-ban = { $player } er utestengt { $until }.
done-pardon = { $player } har ingen sanksjon nå.
done-rename = { $player } heter nå { $name }.
no-blocks = Du har ikke blokkert noen.
no-reports = Ingen åpne rapporter.
nobody-found = Fant ingen.
no-acts = Ingen moderator har gjort noe ennå.
report-heading = { $reporter } rapporterer { $reported }
is-moderator = moderator
is-silenced = uten chat { $sanction }
is-banned = utestengt { $sanction }
the-operator = (den som driver serveren)

## Verifying

verify-other-commitment = seglet er ikke det { $name } lagret før spillet, { $commitment }
verify-lacks-entropy = loggen mangler det tilfeldige bidraget fra { $name }
verify-entry = oppføring { $seq }: { $cause }
why-secret-unrevealed = spillet er ikke over, så hemmeligheten er ikke avslørt ennå
why-secret-unreadable = hemmeligheten er ikke 64 heksadesimale sifre
why-wrong-secret = SHA-256 av hemmeligheten er ikke seglet
why-wrong-seed = hemmeligheten følger ikke av frøet
why-wrong-practice = merket som øving stemmer ikke med frøet, de første trekningene og tipsene
why-wrong-tiles = verdiene og antallene er ikke dem i settet { $tiles }
why-wrong-board = brettet følger ikke av hemmeligheten
why-not-standard-board = brettet er ikke standardbrettet
why-wrong-result = oppføringene fører ikke til det registrerte resultatet
why-misnumbered = den har nummer { $number }, så en oppføring mangler eller er gjentatt
why-rules-refused = reglene kan ikke spilles: { $refusal }
why-entry-refused = reglene avviser den: { $refusal }
why-wrong-event = loggen har { $recorded }, men hemmeligheten og reglene gir { $expected }
nothing = ikke noe mer
verify-fails = Rom { $room } stemmer ikke: { $cause }
verify-with-entropy = Seglet og ditt tilfeldige bidrag er de du lagret før spillet.
verify-without-entropy = Seglet er det du lagret, men du bidro ikke til trekningen.
verify-consistency = Det er bare kontrollert at loggen henger sammen: her ble det ikke lagret noe segl før spillet.
verify-holds = Rom { $room } stemmer: hver trekning og poengsum i { $count } trekk følger av hemmeligheten.
verify-practice = Det er et øvingsrom, så den som laget det, kan ha kjent trekningen.
verify-tops = At hvert topptrekk er det høyeste, er serverens ord, siden ordlisten dens ikke finnes her.
verify-needs-no-list = --lexicon er for et duplikatspill med en ordliste som ikke er innebygd
verify-ending = Hvordan det endte ({ $ending }), er serverens ord, og ingen logg kan bevise det.
verify-other-room = serveren sendte loggen til et annet rom
not-a-record = { $file } er ikke en logg som dem `tauler record ROM` skriver ut

## The full screen

no-terminal = kan ikke bruke denne terminalen; prøv --plain
cannot-draw = kan ikke tegne i terminalen
enlarge = Gjør terminalen minst { $size }, eller avslutt med Ctrl-C og bruk --plain.
enlarge-short = Utvid til { $size }
terminal-gone = terminalen er borte
terminated = stoppet; plassene er holdt av
no-keyboard = kan ikke lese tastaturet
entering = Går inn i rommet … (Ctrl-C avslutter)
mark-letter = { $factor }B
mark-word = { $factor }O
page-word-keys =
    piler, bokstaver  flytt markøren og skriv et ord der; Enter legger det
    Tab, mellomrom    snu markøren. Esc sletter det du har skrevet
    Ctrl-P, -E, -L    pass, bytt, utfordre
    Ctrl-S, -U, -N    stokk stativet, usette brikker, tips
page-dice-keys =
    1 til 6           velg én terning til med det tallet; igjen legger tilbake
    piler, mellomrom  pek på en terning, og velg den. Esc legger alle tilbake
    r, b, n           kast, sikre, tips. Uten valg beholdes de beste
page-take-key = o                 ta over poengene og terningene som nettopp ble sikret
page-room-keys = Ctrl-T, -C        snakk; gå og behold plassen. PgUp og PgDn ruller loggen
page-squares = ruter som dobler eller tredobler en bokstav eller et ord
page-quadruple-squares = ruter som firedobler en bokstav eller et ord
page-lines = Eller skriv en linje. En kommando begynner med /, som /resign.
confirm-resign = Gi opp dette spillet?
confirm-abort = Avbryte dette spillet, uten vinner?
confirm-last-pass = Passer du, slutter spillet ditt med poengene du har. Passe?
confirm-pass = Stå over denne turen?
confirm-challenge = Utfordre siste trekk?
seat-free = ledig plass
seat-tiles-left = { $count } igjen
log-newer = { $count } nyere: PgDn
seat-you = deg
seat-away = borte
last-round = Siste runde
title-log = Logg
dice-bust = Bom: det kastet ga ingen poeng.
dice-bust-exact = Bom: ingenting passet innenfor målet.
dice-aside = Lagt til side: { $dice }
dice-turn-points = Poeng i turen:
dice-least = minst { $least }
chat-prompt = Si
move-resent = Trekket ditt sendes på nytt.
best-dice = Best:
command-is = Kommandoen er /{ $command }.
title-with-more = { $title } (mer ↓)
ask-grade = Grad? { $grades }
ask-exchange = Skriv brikkene du vil bytte; ? er en blank.
advice-words = Flytt med pilene og skriv et ord, eller skriv ORD 8 8 bortover.
advice-dice = Trykk r for å kaste. /rules forklarer spillet.
advice-take = Trykk o for å ta over { $stake }, eller r for å begynne på nytt.
title-hints = Tips: poeng, verdi

## What keys do. A row of them should fit 80 columns

key-yes = ja
key-no = nei
key-quit = avslutt
key-lobby = lobby
key-choose = velg
key-close = lukk
key-scroll = rull
key-send = send
key-play = legg
key-clear = slett
key-move = flytt
key-turn = snu
key-blank = blank som A
key-help = hjelp
key-challenge = utfordre
key-pass = pass
key-swap = bytt
key-hint = tips
key-shuffle = stokk
key-talk = snakk
key-pick = velg
key-roll = kast
key-bank = sikre
key-take = ta over
key-add-bot = legg til bot
key-leave = gi fra deg plassen
key-rematch = omkamp
key-gcg = lagre GCG
key-record = logg
key-verify = sjekk
key-unseen = usette
key-new = nytt rom
key-bot = mot bot
key-seek = søk
key-code = kode
key-field = felt
key-change = endre
key-start = start
key-back = tilbake
key-join = bli med
key-accept = godta
key-decline = avslå
key-withdraw = trekk tilbake
key-invite = inviter
key-seen = sett
key-watch = se på

## The lobby

title-code = Gå inn i et rom med koden
title-invitee = Inviter en konto ved navn
column-room = Rom
column-game = Spill
column-players = Spillere
lobby-empty = Ingen offentlige rom ennå. Trykk b for å spille mot en bot, eller n for å lage et rom for venner.
lobby-yours = ditt
lobby-unlisted = ikke i listen
title-new-game = Nytt spill
pair-alone = { $tiles }, uten ordliste
pair-with-list = { $tiles }, med listen { $list }
pair-no-list = Det er ingen ordliste: alle bokstavrekker godtas, og botene spiller engelsk.
pair-mismatch = Brikkene ({ $tiles }) og ordlisten ({ $list }) er ikke på samme språk.
form-field =
    { $field ->
        [Game] Spill
        [Preset] Variant
        [Against] Mot
        [Seats] Plasser
        [Rows] Rader
        [Columns] Kolonner
        [Language] Språk
        [Challenge] Utfordring
        [Penalty] Feil koster
        [ExactTarget] Eksakt mål
        [HotDice] Tvungent kast
        [Piggyback] Ta over
        [FullHouse] Hus
        [Clock] Klokke
        [Hints] Tips
        [Private] Privat
        [Programs] Programmer
        [Rated] Ratet
        [RoundTime] Runde
       *[other] { $field }
    }
form-no-bonus = som varianten
form-bonus = tre like + { $points }
form-choice =
    { $choice ->
        [friends] venner
        [anyone] hvem som helst som søker
        [preset] som varianten
        [void] ugyldige ord avvises
        [single] gratis
        [double] feil koster turen
        [five_point] feil gir 5 poeng
        [ten_point] feil gir 10 poeng
        [triple] den som tar feil, taper
        [none] ingen
        [blitz] 5 minutter + 5 s
        [rapid] 15 minutter
        [club] 25 minutter
        [daily] ett døgn per tur
        [no] nei
        [yes] ja
       *[other] { $choice }
    }

## Files, and the commands that need no server

cannot-print = feil: kan ikke skrive utdata: { $error }
cannot-read = kan ikke lese { $name }
file-too-large = { $name } er større enn grensen på { $limit } MiB
ask-side =
    { $side ->
        [rows] Hvor mange rader (oddetall, { $least } til { $most })?
       *[cols] Hvor mange kolonner (oddetall, { $least } til { $most })?
    }
side-missing =
    { $side ->
        [rows] antall rader mangler; oppgi det med --rows
       *[cols] antall kolonner mangler; oppgi det med --cols
    }
side-even = { $number } er et partall; brettet trenger en midtrute.
side-odd = Skriv et oddetall fra { $least } til { $most }, for eksempel 15.
json-is-for = --json er ikke for lobbyen, play, join, seek eller rematch
side-invalid = en side må være et oddetall fra { $least } til { $most }, for eksempel 15
score-unused = Ubrukt: { $dice }
score-total = Sum: { $points }
score-no-face = `{ $word }` er ikke et tall fra 1 til 6; oppgi terninger som `3 3 5` eller `335`
file-line = { $file }, linje { $number }
at-line = linje { $line }: { $cause }
why-large-file = filen kan være på høyst { $mib } MiB
why-not-json = ikke gyldig JSON ved kolonne { $column } ({ $parser })
why-not-toml = ikke gyldig TOML ({ $parser })
why-no-options = den nevner ingen valg; skriv for eksempel { $example }
why-given-twice = det står to ganger; fjern det ene
why-not-a-tile-set = dette er ikke et brikkesett ({ $parser })
why-unquoted-letter = en bokstav utenfor A til Z skal stå i anførselstegn, som i "Ø"
why-bad-tile-name = brikken `{ $tile }` må være 1 til { $most } bokstaver som finnes både som store og små
why-bad-tile-points = gi brikken `{ $tile }` 0 til { $most } poeng
why-bad-tile-count = gi brikken `{ $tile }` et antall fra 0 til { $most }
why-tile-twice = brikken `{ $tile }` står to ganger
why-vowel-unknown = `vowels` eller `both` har `{ $tile }`, men `tiles` har den ikke
why-has-tops = et duplikatspill trenger ingen analyse, siden hver runde har vist topptrekket
why-letter-count = settet har { $size } bokstaver, og må ha 1 til { $most }
why-encrypted-list = det er en kryptert Scrabble3D-liste; bruk en uten `Key`
why-not-text = det er ikke tekst med ett ord per linje; pakk den ut hvis den er komprimert
why-unknown-encoding = den er verken UTF-8 eller Latin-1, og brikkene røper ikke tegnkodingen; bruk brikkene for språket, lagre den som UTF-8, eller legg Hunspell-filen `.aff` ved siden av
no-english-tiles = de engelske brikkene mangler
bad-word-list = kan ikke bruke { $file } som ordliste
empty-word-list = { $name } har ingen ord som de engelske brikkene kan stave
words-skipped = { $name }: ord som er hoppet over, fordi brikkene ikke kan stave dem: { $skipped }
odds-progress = Løser spillet for to { $bar }, { $time } igjen
odds-expected = Forventede poeng per tur
odds-first-wins = Første spiller vinner
odds-unknown = { $label }: ukjent ({ $why })
why-too-many-dice = spillet er for stort til å løses: grensen er { $most } terninger
why-too-many-totals = spillet er for stort til å løses: en tur kan ha for mange ulike summer
why-too-many-ways = spillet er for stort til å løses: terningene kan gi poeng på for mange måter for dette målet
why-too-many-steps = spillet er for stort til å løses: poengsummen stiger i { $steps } trinn på { $unit } poeng
why-falling-scores = spillet er for stort til å løses: med `bust_penalty` kan poengsummen falle uten grense
why-lesser-choices = med `exact_target` kan det lønne seg å beholde mindre enn terningene er verdt, og slike valg blir ikke vurdert
why-too-many-leftovers = spillet er for stort til å løses: med `piggyback` kommer hvert par av poengsummer med hver tur som kan tas over
why-no-safe-lead = spillet er for stort til å løses: i siste runde er ingen ledelse trygg
why-unsettled = spillet er for stort til å løses: turer sikres så sjelden at sjansene ikke stabiliserer seg
why-endless-turn = en tur kan fortsette i det uendelige uten fare for bom
why-bad-head-start = et forsprang må være et multiplum av { $unit } under { $target }
odds-columns = Terninger    Bomsjanse  Sikre fra
odds-never = aldri
odds-very-high = svært høy
replay-mismatches = { $count } avvik.
unknown-tile-set = ukjent brikkesett `{ $name }`. Velg blant { $sets }, eller stien til en fil med et brikkesett
why-not-gcg = dette er ikke GCG: filen har verken overskriften `#player1` eller noe trekk
why-gcg-line = `{ $given }` er ikke GCG, der linjene begynner med `#` eller `>`
why-gcg-player-number = spillerne har nummer 1 til { $most }, og dette er { $number }
why-gcg-short-heading = overskriften er avkuttet; den skal være `#player{ $number } KALLENAVN Fullt navn`
why-gcg-second-game = enda en `#player{ $number }`; en fil rommer ett spill
why-gcg-same-nick = to spillere har kallenavnet `{ $given }`
why-gcg-short-line = linjen er avkuttet eller mangler poeng; den skal se ut som { $example }
why-gcg-no-move = `{ $given }` er ikke et trekk; et trekk ser ut som { $example }
why-gcg-stranger = `{ $given }` er ingen av spillerne ({ $allowed })
why-gcg-bad-rules = `#tauler-rules` kan ikke leses: { $refusal }
why-gcg-other-game = `{ $given }` betyr et annet brett eller spill, og bare standardbrettene på 15 ganger 15 og 21 ganger 21 kan regnes ut
why-gcg-unknown-set = spillet bruker brikkesettet `{ $given }`, som ikke er et av våre ({ $allowed }); oppgi filen med --tiles
why-gcg-foreign-tile = brikkesettet `{ $tiles }` har ingen `{ $tile }`; har spillet andre brikker, oppgi dem med --tiles
why-gcg-other-board = { $number } legg ligger utenfor { $rows } ganger { $cols } ruter, så spillet ble spilt på et annet brett
why-gcg-other-scores = { $number } av { $all } legg gir andre poeng med vårt brett og brikkene { $tiles }, så spillet ble spilt på et annet brett eller med andre brikker; oppgi dem med --tiles
why-gcg-cut-points = filen er avkuttet midt i poengene, { $due }
why-gcg-cut-total = filen er avkuttet midt i summen, { $due }
why-gcg-wrong-score = { $step } gir { $due }, men loggen har { $given }
why-gcg-wrong-total = summen er { $due }, men loggen har { $given }
why-gcg-wrong-rack = trekket legger { $tiles }, men stativet har { $rack }
why-gcg-long-move = trekket legger mer enn de { $most } brikkene på et stativ
why-gcg-wrong-withdrawal = det siste legget er ikke denne spillerens å ta tilbake
why-step-exchanged = byttet { $tiles }
why-step-passed = passet
why-step-challenged-off = fjernet etter utfordring
why-step-wrong-challenge = feil utfordring
why-step-challenge-bonus = utfordringsbonus
why-step-time-penalty = tidsstraff
why-step-misplaced = { $word } (feilplassert)
why-step-tiles-left = brikker til overs
why-step-left-with = satt igjen med { $tiles }
why-step-went-out = gikk ut, for { $tiles }
replay-agrees = Alle poeng, summer og plasseringer stemmer. Ordene er ikke vurdert.
replay-keys = ← → steg   Home End   m neste avvik   q avslutt
replay-no-file = det finnes ingen fil `{ $name }`, og ingen rom med den koden kan gjennomgås
replay-title = Reprise: steg { $shown } av { $steps }   avvik: { $wrong }
replay-line = Linje { $line }: { $name }
replay-rack = Stativ { $rack }
replay-mismatch = Avvik: { $cause }
too-many-moves = { $file } har { $steps } trekk, og grensen er { $limit }
not-a-game = { $file } er verken GCG eller loggen til et rom
cannot-analyze = kan ikke analysere { $game }
needs-no-word-list = dette er ikke et ordspill, så utelat --lexicon
other-language = spillets brikker ({ $tiles }) er ikke engelske, så engelske ord kan ikke bedømme det; oppgi en ordliste på spillets språk med --lexicon STI
cannot-fetch-list = kan ikke hente ordlisten `{ $name }`: { $cause }
needs-word-list = { $cause }; oppgi spillets ordliste med --lexicon STI
review-withdrawn = fjernet etter utfordring
review-played = spilt
review-figures = { $points } poeng, verdi { $value }
review-mistakes =
    { $count ->
        [one] { $count } feil, nummer { $number }, kostet { $total }
       *[other] { $count } feil kostet { $total }; den verste, nummer { $number }, kostet { $worst }
    }
review-cost = koster { $cost }
review-cost-percent = koster { $cost } % av vinnersjansen
review-chance = vinnersjanse { $percent } %
review-chart = Sjansen til { $name }
review-column-points = poeng
review-column-value = verdi
review-column-chance = vinn %
review-yours = ditt
review-title = Gjennomgang: trekk { $number } av { $turns }
review-progress = Analyserer: { $done } av { $total } trekk
review-no-turns = Ingen hadde noe valg å ta i dette spillet.
review-only-moves = her kan du bare prøve et trekk
review-game-limit = Trekkene etter nummer { $number } er utelatt: serveren analyserer ikke mer av ett spill.
review-address-share = Trekkene etter nummer { $number } er utelatt: nettverket ditt har brukt opp dagens analysekvote.
review-no-list = De beste valgene er utelatt: serveren mangler spillets ordliste.
review-incomplete = Serveren har ikke sendt hele analysen.
review-key-turn = trekk
review-key-choice = valg
review-key-mistake = neste feil
review-key-try = prøv igjen
review-key-quit = avslutt
review-key-send = prøv
review-key-back = tilbake
review-best = best
review-unrated = ikke vurdert
review-dice-legend = Verdien av et trekk er det hele turen kan ventes å gi.
review-words-legend =
    Verdien av et trekk er poengene pluss verdien av brikkene som beholdes; med to plasser
    og tom pose, det som vinnes på den andre spilleren fram til slutten.
    Valgene kommer fra ordlisten { $list }, og `?` står foran en blank.
review-flawless = ingen feil funnet
review-dice = terninger { $dice }, med { $points } lagt til side
review-partial-rack = stativ { $rack } (bare delvis kjent)
review-rack = stativ { $rack }
review-keep =
    { $then ->
        [bank] behold { $dice }, sikre
       *[roll] behold { $dice }, kast
    }

## The command line

heading-usage = Bruk
heading-commands = Kommandoer
heading-arguments = Argumenter
heading-options = Valg
heading-common = Felles valg
usage-command-name = KOMMANDO
usage-unexpected = uventet argument «{ $flag }»
usage-command = det finnes ingen kommando «{ $command }»
usage-missing = dette mangler: { $flag }
usage-no-value = «{ $flag }» krever en verdi
usage-takes-no-value = «{ $flag }» tar ikke en slik verdi
usage-value = ugyldig verdi «{ $value }» for «{ $flag }»: { $cause }
usage-choices = valgene er { $choices }
usage-number = oppgi et helt tall av passende størrelse
usage-twice = «{ $flag }» kan ikke brukes to ganger
usage-conflict = «{ $flag }» kan ikke brukes sammen med «{ $other }»
usage-not-text = et argument er ikke gyldig UTF-8
usage-nearest = Mente du «{ $nearest }»?
usage-see-help = Prøv «--help» for mer.
help-note-default = [standard: { $value }]
help-note-variable = [variabel: { $variable }]
help-note-choices = [mulige verdier: { $choices }]
help-help-command = Viser denne hjelpen, eller hjelpen for en kommando
help-help = Vis hjelp
help-version = Vis versjonen
help-exit-status = Avslutningsstatus: 0 ferdig, 1 feil eller avvik, 2 feil bruk.
help-tauler = Spiller og ser på ord- og terningspill på en Tauler-server. Uten kommando åpnes lobbyen
help-completions = Skriver ut et fullføringsskript for et skall
help-notices = Skriver ut lisensene til de innebygde ordlistene
help-shell = Skallet
bad-name = et navn har 1 til { $most } tegn, uten tabulator, linjeskift eller andre kontrolltegn
bad-address = skriv VERT:PORT, http://VERT:PORT, ws://VERT:PORT/ws, eller https:// eller wss:// for TLS
bad-status = en status er waiting, playing eller finished
bad-seat = en plass er et tall fra 1, eller random
bad-span = oppgi et heltall med s, m, h, d, w eller y, som 30m eller 7d
bad-language = språkene er { $codes }
help-lang = Språket: { $codes } [standard: etter LC_ALL, LC_MESSAGES eller LANG]
help-server = Serveren: VERT:PORT, eller en URL med http, https, ws eller wss
help-name = Spilleren, blant dem denne maskinen har lagret [standard: brukernavnet ditt]
help-access-key = Serverens tilgangsnøkkel, hvis den har en
help-ca-cert = En PEM-fil med sertifikater å stole på for wss://, i tillegg til systemets
help-plain = Les og skriv linjer, som i et rør eller for en skjermleser
help-no-bell = Ikke ring med terminalens bjelle når det er din tur
help-json = Skriv ut JSON
help-play = Lager et rom og spiller
help-join = Tar en plass i et rom, godtar en invitasjon eller går tilbake til plassen din
help-watch = Ser på et rom til spillet er slutt
help-seek = Spiller med andre som søker samme spill
help-rematch = Tar omkamp etter et ferdig spill
help-list = Viser offentlige rom
help-record = Skriver ut loggen til et rom
help-gcg = Skriv ut et ferdig ordspill som GCG, ikke JSON
help-check = Slår opp ord i en servers ordliste; avslutningskoden er 1 hvis et mangler
help-check-words = Ordene, skrevet som i et trekk
help-check-lexicon = En av serverens ordlister [standard: den i standardvarianten]
help-verify = Kontrollerer hver trekning og poengsum i et ferdig spill mot seglet
help-verify-source = En lagret logg, eller en romkode
help-verify-lexicon = Ordlisten til et duplikatspill, til å kontrollere topptrekkene med
help-room = Romkoden
help-game = Spillet [standard: words, eller det varianten eller --rules tilsier]
help-preset = Ord: classic eller classroom. Terninger: farkle, classroom, simple, tavern eller zilch. Eller en av serverens egne
help-seats = Hvor mange plasser
help-rated = Spill om rating: to kontoer og variantens regler
help-seek-programs = Et program duger som motstander
help-invite = Hold av en plass til denne kontoen eller spiller-id-en. Gjenta for flere
help-seat = Plassen din, der 1 begynner, eller random
help-bot = Fyll de andre plassene med boter; gjenta for å blande grader. En grad er 1 til 8, eller navnet på den. Med vanlig poengsum i ordspillet: { $grades }
help-private = Hold rommet utenfor listene, med en kode som ikke kan gjettes
help-no-sit = Lag rommet for andre, og se på. Hver --bot tar da én plass
help-option = Endre et valg, som tiles=norwegian, hints=true eller clock.initial_s=900
help-play-rules = Terninger: en JSON- eller TOML-fil med husregler
help-play-rows = Ord: høyden på et generert brett; oddetall fra 3 til 63
help-play-cols = Ord: bredden på et generert brett; oddetall fra 3 til 63
help-list-game = Bare rom med dette spillet
help-list-status = Bare rom med denne statusen: waiting, playing eller finished
help-list-limit = Hvor mange rom som vises på det meste
help-list-follow = Fortsett å skrive ut rom når de endres
help-inbox = Viser turene dine, invitasjoner, uferdige spill og nytt
help-inbox-follow = Skriv en linje for hver ting som venter på deg, nå og etter hvert
help-inbox-seen = Ta deretter de ferdige spillene ut av innboksen
help-games = Viser spillene til en spiller, nyeste først
help-whose = Navnet på en konto, eller id-en til en spiller [standard: deg]
help-player = Navnet på en konto, eller id-en til en spiller
help-profile = Viser resultatene og ratingen til en spiller
help-players = Viser kontoene som er på nett
help-only-programs = Bare programmer
help-only-people = Bare mennesker
help-leaderboard = Viser de beste ratingene for et spill og en variant
help-pool-game = Spillet [standard: words, eller det varianten tilsier]
help-register = Gjør deg til en konto, med spillene du har. Passordet blir spurt om, eller lest fra standard inn
help-account = Kontoens navn [standard: som --name]
help-program = Merk kontoen som et program, for godt
help-registration-key = Serverens registreringsnøkkel, hvis den har en
help-login = Logger inn, med en kode eller et passord som blir spurt om eller lest fra standard inn
help-code = En kode fra `tauler link` eller nettsiden
help-yes = Fortsett uten å spørre
help-link = Gir en kode som logger inn én enhet til
help-logout = Logger ut denne enheten
help-devices = Viser enhetene som er logget inn som deg
help-sign-out = Logg ut denne
help-password = Endrer passordet ditt, og logger ut alle andre enheter
help-delete-account = Sletter kontoen din, eller deg som gjest, for godt
help-decline = Avslår en invitasjon
help-abort = Avbryter et spill uten vinner: ditt til alle har gjort et trekk, eller et du er vert for
help-claim = Vinner et spill fra seek der motstanderen er borte
help-remove = Viser noen bort fra et rom du er vert for
help-mute = Demper noen i chatten til et rom du er vert for
help-off = Opphev det
help-block = Blokkerer en spiller, eller viser dem du har blokkert
help-report = Sier fra til moderatorene om en spiller
help-report-text = Hva som skjedde
help-report-room = Rommet som den siste chatten skal legges ved fra
help-mod = For moderatorer: rapporter, sanksjoner og revisjonsloggen
help-mod-reports = Viser åpne rapporter med chat; * merker linjene til den rapporterte
help-mod-dismiss = Lukker en rapport
help-mod-report = Nummeret
help-mod-search = Finner spillere, også gjester, med id og sanksjoner
help-mod-part = En del av navnet, eller en id [standard: alle som har en sanksjon]
help-mod-silence = Stenger en spiller ute fra chat og invitasjoner
help-mod-ban = Utestenger en spiller fra serveren; for godt, om ikke --for er gitt
help-mod-span = Hvor lenge, som 30m, 12h eller 7d
help-mod-reason = Det spilleren får vite
help-mod-pardon = Opphever begge slags sanksjoner
help-mod-rename = Endrer navnet til en spiller
help-mod-new-name = Det nye navnet
help-mod-link = Gir en kode til en spiller som har glemt passordet
help-mod-audit = Viser hva moderatorene har gjort, nyeste først
help-mod-limit = Høyeste antall handlinger som vises
help-board = Viser et generert brett
help-board-rows = Høyden: oddetall fra 3 til 63 [standard: spør]
help-board-cols = Bredden: oddetall fra 3 til 63 [standard: spør]
help-board-seed = Gir brettet til et rom med dette `seed` [standard: et nytt hver gang]
help-score = Regner ut poeng for terninger
help-score-faces = Opptil 40 terninger, som `3 3 3`, `3,3,3`, `[3, 3, 3]` eller `333`
help-dice-preset = Varianten: classroom, simple, farkle, tavern eller zilch
help-dice-rules = En JSON- eller TOML-fil med husregler; varianten gir valgene som mangler
help-score-combine = Hvordan kombinasjoner legges sammen [standard: etter reglene]
help-odds = Løser et terningspill: beste spill for poeng, og første spillers vinnersjanse
help-odds-head-start = Poengene som andre spiller begynner med
help-moves = Teller og regner ut de lovlige trekkene i stillinger fra det klassiske ordspillet
help-moves-positions = Ett JSON-objekt per linje, med `board` (15 rader med brikker) og `rack`; `-` er standard inn
help-moves-best = Gi bare beste poengsum for hver stilling, som går raskere
help-moves-lexicon = En ordliste i stedet for den innebygde engelske
help-endgame = Løser sluttspill fra det klassiske ordspillet nøyaktig
help-endgame-positions = Ett JSON-objekt per linje, med `board` (15 rader med brikker), `rack` (i trekket) og `opponent`; `-` er standard inn
help-endgame-steps = Mest mulig arbeid for én stilling. Rekker det ikke, merkes verdien som unøyaktig
help-fit = Regner ut hva brikkene i et sett er verdt for boter, til en servers --tile-values
help-fit-tiles = Et innebygd brikkesett, eller filen til et
help-fit-lexicon = Ordlisten som settet spilles med
help-fit-preset = Brettet og reglene: classic, classroom eller standard21
help-fit-games = Hvor mange partier det skal læres av
fit-needs-list = disse brikkene trenger en ordliste; oppgi en med --lexicon STI
fit-progress = { $played } av { $games } partier spilt
help-replay = Går gjennom en GCG-fil eller et ferdig rom, med de beste valgene
help-replay-file = En GCG-fil, som regnes ut på nytt, eller koden til et rom; `-` er standard inn
help-replay-tiles = Et innebygd brikkesett, som norwegian eller french, eller en fil med et brikkesett [standard: etter filen]
help-analyze = Viser hver tur ved siden av de beste valgene
help-analyze-game = En GCG-fil, loggen til et rom som JSON-fil, eller et ferdig rom
help-analyze-top = Hvor mange av de beste valgene som vises for en tur
help-analyze-lexicon = Ordlisten valgene hentes fra [standard: rommets egen, eller den innebygde engelske]
help-analyze-tiles = For GCG: et innebygd brikkesett, eller en fil med et [standard: etter filen]
