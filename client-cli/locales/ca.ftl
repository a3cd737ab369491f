# Catalan. This translation is model-made.

## Words that many screens use

points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punts
    }
tiles =
    { $count ->
        [one] { $count } fitxa
       *[other] { $count } fitxes
    }
dice =
    { $count ->
        [one] { $count } dau
       *[other] { $count } daus
    }
watchers =
    { $count ->
        [one] { $count } espectador
       *[other] { $count } espectadors
    }
game =
    { $game ->
        [words] paraules
        [dice] daus
        [duplicate] duplicades
       *[other] { $game }
    }
preset =
    { $preset ->
        [classic] clàssica
        [standard21] 21 per 21
        [classroom] aula
        [simple] senzilla
        [tavern] taverna
       *[other] { $preset }
    }
set-name =
    { $name ->
        [english] anglès
        [catalan] català
        [norwegian] noruec
        [dutch] neerlandès
        [french] francès
        [german] alemany
        [polish] polonès
        [spanish] castellà
        [swedish] suec
        [english_super] anglès, 200 fitxes
        [english_edited] anglès, retocat
        [classroom] aula
       *[other] { $name }
    }
status =
    { $status ->
        [waiting] esperant
        [playing] en joc
        [finished] acabada
       *[other] { $status }
    }
direction =
    { $direction ->
        [right] dreta
        [down] avall
        [up] amunt
       *[other] { $direction }
    }
bot-name = Bot ({ $grade })
grade =
    { $grade ->
        [beginner] principiant
        [easy] fàcil
        [casual] aficionat
        [steady] constant
        [keen] hàbil
        [medium] mitjà
        [strong] fort
        [master] mestre
       *[other] { $grade }
    }
grade-bot = bot { $grade }
grade-scoring = { $bot }, uns { $score } punts
reason =
    { $reason ->
        [went_out] ha acabat les fitxes
        [rack] fitxes sobrants
        [withdrawn] jugada retirada
        [challenge] impugnació rebutjada
        [time] pròrroga
        [challenge_penalty] ha impugnat sense raó
        [bust_penalty] tercera fallada seguida
        [passed] ha passat
        [out_of_tiles] sense fitxes
        [lost_challenge] ha perdut una impugnació
        [conflict] la casella tenia una altra lletra
        [off_board] la paraula sortia del tauler
        [missing_tile] faltava una fitxa al faristol
       *[other] { $reason }
    }
ending =
    { $reason ->
        [went_out] s’ha jugat l’última fitxa
        [scoreless_turns] massa torns sense puntuar
        [all_retired] tothom s’ha retirat
        [challenge] l’ha decidida una impugnació perduda
        [target] s’ha arribat a l’objectiu
        [resigned] abandonament
        [timed_out] s’ha exhaurit el temps
        [log_limit] s’ha arribat al límit de jugades del servidor
        [no_show] algú no s’ha presentat a temps
        [declined] la invitació s’ha rebutjat
        [withdrawn] la invitació s’ha retirat
        [aborted] anul·lada
        [abandoned] reclamada, perquè el rival havia marxat
        [no_tiles] s’han acabat les fitxes
        [no_move] ja no s’hi podia posar res
        [rounds] s’ha jugat l’última ronda
       *[other] { $reason }
    }
practice = pràctica
rated = puntuable
private = privada
alone = en solitari
games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partides
    }
program-name = { $name } (programa)
until = fins al { $moment }
for-good = per sempre
left-seconds = queden { $seconds } s
left-minutes = queden { $minutes } min
left-hours = queden { $hours } h
left-days = queden { $days } dies
answers-yes = s sí si
answers-no = n no
yes-or-no = { $question } (s/n)
error = error: { $cause }
warning = avís: { $cause }

## Refusals

refusal =
    { $code ->
        [bad_request] el servidor no ho ha entès
        [bad_option] el servidor no pot crear una sala amb aquestes regles
        [bad_token] el servidor no coneix aquest jugador
        [unsupported_protocol] aquest client és massa antic o massa nou per al servidor
        [no_such_room] aquesta sala no existeix; revisa el codi
        [room_full] tots els seients són plens
        [not_seated] no tens seient en aquesta sala
        [not_playing] la partida no ha començat, o per a tu ja s’ha acabat
        [not_your_turn] no és el teu torn
        [not_allowed] ara mateix això no està permès
        [stale] la partida ha avançat abans que arribés la teva jugada; torna-t’ho a mirar
        [off_board] la paraula surt del tauler
        [conflict] la paraula passa per sobre d’una altra lletra
        [missing_tile] et falta una fitxa al faristol
        [no_new_tile] posa almenys una fitxa del faristol
        [bad_direction] en aquesta partida les paraules no van en aquesta direcció
        [not_connected] la paraula ha de tocar una fitxa del tauler
        [not_a_word] això no és al diccionari
        [bad_keep] aparta només daus que hagin sortit i que puntuïn
        [below_minimum] aquest torn val massa poc per plantar-te; continua tirant
        [rate_limited] vas massa de pressa per al servidor; espera un moment
        [limit_reached] s’ha arribat a un límit del servidor, com el de sales obertes; acaba’n o deixa’n una, o prova-ho més tard
        [unavailable] ara mateix el servidor no ho pot fer
        [damaged] les dades del servidor estan malmeses, i tornar-ho a provar no servirà; avisa qui el gestiona
        [name_taken] un compte ja té aquest nom, o un que s’hi assembla
        [bad_credentials] el nom o la contrasenya no són correctes
        [no_such_player] cap compte no té aquest nom, ni cap jugador aquest identificador
        [banned] un moderador t’ha expulsat d’aquest servidor
       *[other] alguna cosa ha fallat: { $message }
    }
refused = No es pot: { $cause }
banned = un moderador t’ha expulsat d’aquest servidor { $until }: { $reason }
no-reason = sense motiu
no-such-player = cap compte no es diu `{ $player }`, i cap jugador no té aquest identificador
outcome-unknown = Pot ser que s’hagi fet o no; comprova-ho abans de tornar-ho a provar.

## Causes of refusals: why-CAUSE takes the values that docs/protocol.md lists

why-too-long = el límit és de { $most } caràcters
why-not-plain-text = escriu una sola línia de text normal, sense tabuladors
why-empty = no pot quedar buit
why-repeated = no en repeteixis cap
why-unknown-name = `{ $given }` no existeix; volies dir `{ $nearest }`? Valen: { $allowed }
why-missing-field = hi falta `{ $name }`
why-out-of-range = cal un nombre enter entre { $least } i { $most }
why-needs-one-time = indica o bé clock.initial_s, per a la partida, o bé clock.per_turn_s, per a cada torn
why-needs-game-time = l’increment i el temps extra només van amb un temps per a la partida, clock.initial_s
why-other-game = això no existeix en aquest joc
why-bad-side = cal un nombre senar entre { $least } i { $most }
why-side-differs = aquest tauler en té { $side }; treu l’opció, o afegeix -o layout=generated
why-board-size = un tauler té entre 1 i { $most } files i columnes
why-bad-square = la fila { $row } conté `{ $given }`; una casella ha de ser . l L q p P o Q
why-ragged-board = la fila { $row } no fa la mateixa llargada que la fila 1
why-no-centre = les paraules s’enllacen des de la casella central, i els costats han de ser senars, no { $rows } per { $cols }
why-narrow-board = la primera paraula necessita dues caselles en una direcció permesa
why-rich-board = una línia té massa premis de paraula per comptar-los cada vegada; posa-n’hi menys, o -o premiums_count=once
why-too-few-tiles = els faristols necessiten { $least } fitxes, i aquest joc en té { $size }
why-script-overdraws = en calen { $wanted } de { $tile }, i el joc de fitxes en té { $most }
why-word-count = indica entre 1 i { $most } paraules
why-in-challenge-game = estàs jugant una partida amb impugnacions ({ $room }); consulta paraules quan s’acabi
why-awaits-host = l’amfitrió encara no ha començat la partida
why-only-host = només l’amfitrió de la sala pot començar la partida o tancar una ronda
why-nobody-seated = encara no s’ha assegut ningú, i cal almenys un jugador
why-round-over = aquella ronda s’ha acabat, i ara som a la ronda { $round }
why-replacements = una paraula es pot canviar { $most } vegades per ronda, i per tant val l’última
why-needs-host = aquest joc l’ha de començar un amfitrió; crea una sala, o entra en una
why-open-seating = en aquest joc pot entrar tothom qui tingui el codi de la sala, i per això no hi ha invitacions, tria de seient ni rànquing
why-no-rematch-yet = l’amfitrió encara no ha demanat la revenja
why-tops-need-list = les duplicades necessiten un diccionari per trobar la jugada mestra
why-no-vowels = les duplicades necessiten fitxes amb vocals i consonants
why-in-duplicate-game = estàs jugant una partida duplicada ({ $room }), i això t’hi podria ajudar; abans acaba-la o abandona-la
why-in-word-game = estàs jugant una partida de paraules ({ $room }); podràs analitzar un fitxer o una partida amb guió quan s’acabi
why-still-playing = una partida s’analitza quan s’ha acabat
why-no-analysis = aquest tipus de joc no té anàlisi
why-unrated = aquesta jugada no es pot valorar en aquest torn
why-analyses = s’estan analitzant { $most } partides de la teva xarxa; espera un moment
why-daily-analysis = la teva xarxa ha esgotat els { $most } torns analitzats d’avui
why-lexicon-not-shared = qui administra el servidor no l’ha compartit amb --share-lexicon { $lexicon }
why-unusable-lexicon = no es pot fer servir amb aquestes fitxes
why-needs-lexicon = cal un diccionari per resoldre-les; tria’n un, o fes que les paraules incorrectes es rebutgin de seguida
why-needs-opponent = cal un rival que les faci; afegeix un seient, o fes que les paraules incorrectes es rebutgin de seguida
why-needs-challenges = calen impugnacions; tria una regla en què una paraula incorrecta es quedi fins que s’impugni
why-rule-count = una partida en té entre 1 i { $most }
why-backward-straight = una escala no pot acabar per sota d’on comença
why-scores-nothing = amb aquests daus no se’n pot aplicar cap, i la partida no s’acabaria mai
why-uneven-steps = { $points } no és múltiple de { $least }, el mínim que puntuen els daus, i algú podria no encertar mai l’objectiu
why-always-hot = totes les combinacions fan servir tots els daus, i ningú no es podria plantar mai
why-nobody-before = només es pot heretar el torn d’un altre jugador; afegeix un seient
why-no-triple = la bonificació se suma a un trio, i cap regla no puntua tres d’iguals
why-scores-too-much = una tirada podria puntuar massa per comptar-ho; posa menys daus o menys punts
why-unreachable = cap torn no pot sumar més de { $most }, i la partida no s’acabaria mai
why-other-direction = aquí les paraules van { $directions }
why-off-board = { $word } surt del tauler, que fa { $rows } per { $cols }
why-square-taken = a la fila { $row }, columna { $col }, ja hi ha { $tile }
why-square-empty = un punt val per una fitxa del tauler, però la fila { $row }, columna { $col }, és buida
why-lacks-tile = no tens cap { $tile }; al faristol tens { $rack }
why-lacks-another = no tens cap altra { $tile }; al faristol tens { $rack }
why-lacks-blank = et falta un escarràs; al faristol tens { $rack }
why-unknown-tile = aquest joc no té cap fitxa { $tile }
why-unreadable-tiles = ? va davant la lletra d’un escarràs, i els claudàtors envolten una sola fitxa, com [NY]
why-first-word = la primera paraula ha de cobrir la fila { $row }, columna { $col }, i tenir almenys dues fitxes
why-not-in-list =
    { $count ->
        [one] { $words } no és al diccionari
       *[other] { $words } no són al diccionari
    }
why-not-formed = l’última jugada no ha format { $word }; ha format { $words }
why-no-challenges = no hi ha res per impugnar: aquí les paraules incorrectes es rebutgen de seguida
why-nothing-to-challenge = no hi ha cap jugada per impugnar
why-went-out = eren les últimes fitxes: passa o impugna
why-small-bag = per canviar calen { $least } fitxes a la bossa, i en té { $bag }
why-no-exchanges = en aquesta partida no es canvien fitxes
why-lexicon-missing = la partida està en pausa fins que el servidor recuperi el diccionari { $lexicon }
why-roll-first = encara no hi ha daus per apartar; primer tira
why-bad-dice = indica com a màxim { $most } daus, cadascun de l’1 al 6
why-keep-one = aparta almenys un dau que puntuï
why-not-rolled = no pots apartar { $dice }; ha sortit { $roll }
why-not-scoring = tots els daus que apartes han de puntuar, i amb { $dice } no passa
why-past-target = aquests daus valen { $points }, i per a l’objectiu en falten { $most }; aparta’n menys
why-hot-dice = tots els daus han puntuat, i cal tirar-los; tira, o aparta’n menys
why-not-leftover = aparta { $dice } per heretar l’últim torn, o res per començar de zero
why-first-bank = per obrir calen { $least }; continua tirant
why-small-bank = per plantar-te calen { $least }; continua tirant
why-not-started = la partida comença quan tots els seients són plens
why-started = la partida ja ha començat
why-not-finished = la partida encara no s’ha acabat
why-finished = la partida s’ha acabat
why-seat-out = per a tu la partida s’ha acabat; els altres continuen
why-seats-kept = els seients lliures es guarden per als convidats
why-closed = la sala es va tancar abans de començar la partida
why-seeker-gone = qui buscava aquesta partida ha marxat
why-unsuited = qui buscava aquesta partida vol un altre rival
why-removed = l’amfitrió t’ha fet fora de la sala
why-too-many-invited = els { $seats } seients de la sala no són prou; posa’n més amb --seats
why-seat-unused = no en tens cap en una sala que fas per a altres
why-invited-twice = anomena cada jugador un sol cop
why-blocked = no pots convidar { $player }, perquè un dels dos ha blocat l’altre
why-not-invited = en aquesta sala no et guarden cap seient
why-invitations = { $player } no ha acceptat { $most } invitacions teves; espera’n la resposta
why-needs-account = això és per a comptes, no per a visitants; `tauler register` en crea un
why-rated-seats = una partida puntuable en té dos
why-rated-rules = només el rellotge i el xat poden diferir de la modalitat
why-rated-order = en una partida puntuable se sorteja
why-rated = només un moderador pot anul·lar una partida puntuable començada
why-reserved = està reservat; tria’n un altre
why-password-length = ha de tenir de { $least } a { $most } caràcters
why-wrong-password = no és la d’aquest compte
why-wrong-code = és incorrecte, ja s’ha usat o ha caducat; demana’n un de nou amb `tauler link`
why-wrong-guesses = han arribat massa contrasenyes o codis incorrectes de la teva xarxa; torna-ho a provar d’aquí a { $minutes } min
why-already-registered = aquest jugador ja té un compte; fes `tauler logout` abans de crear-ne un altre
why-registration-key = falta o és incorrecta; dona-la amb --registration-key CLAU
why-accounts-only = en aquest servidor els visitants només poden mirar; fes `tauler register` o `tauler login`
why-muted = t’han silenciat en aquesta sala
why-silenced = un moderador t’ha deixat sense xat ni invitacions { $until }: { $reason }
why-chat-rate = el límit és de { $most } línies en { $seconds } s; espera un moment
why-not-in-room = això només és per a qui és, o era, a la sala
why-not-host = això és cosa de l’amfitrió de la sala o d’un moderador
why-everyone-moved = tothom ja ha jugat; `resign` abandona la partida
why-not-from-seek = només pot reclamar-la un jugador d’una partida de `seek`
why-no-absentee = només es pot reclamar una partida en el torn d’un rival que ha marxat
why-claim-too-soon = el rival acaba de marxar; podràs reclamar d’aquí a { $seconds } s
why-unknown-tournament = no hi ha cap torneig amb el codi { $tournament }
why-tournament-over = el torneig s’ha acabat; només se’n poden corregir els resultats
why-not-director = això només ho pot fer la direcció del torneig
why-cannot-clear = només es pot esborrar el resultat d’una parella a l’última ronda; aquest, corregeix-lo
why-schedule-fixed = en un tots contra tots no hi entra ningú després de la primera ronda
why-entry-closed = la inscripció és tancada
why-not-entered = aquest jugador no s’ha inscrit al torneig
why-withdrawn-by-director = la direcció t’ha retirat, i només ella et pot tornar a inscriure
why-other-format = aquest format no té aquesta opció
why-one-of = indica només un d’aquests camps: { $fields }
why-too-few-entrants = una ronda necessita { $least } o més participants
why-round-unfinished = encara falta algun resultat de la ronda { $round }
why-round-has-results = la ronda { $round } no es pot desfer; només es pot desfer l’última, mentre no tingui cap resultat
why-not-paired = la ronda { $round } no s’ha aparellat
why-bad-pairs = per aparellar a mà cal una llista de taules, cadascuna amb un o dos participants
why-paired-twice = surt dues vegades als aparellaments: { $name }
why-paired-withdrawn = s’ha retirat, però surt als aparellaments: { $name }
why-left-unpaired = falta als aparellaments: { $name }
why-no-game = a la ronda { $round } no hi ha cap partida per a { $name }
why-two-scores = un resultat necessita la puntuació de cada jugador
why-tournament-game = aquesta partida és d’un torneig; la direcció en pot anotar el resultat
why-sealed = encara hi ha qui juga les mateixes tirades, i això queda reservat fins que s’acabi el torneig
why-entrants = aquest torneig pot tenir com a màxim { $most } participants
why-tournament-games = un torneig pot tenir com a màxim { $most } partides
why-open-tournaments = dirigeixes { $most } torneigs sense acabar, que és el límit; acaba’n un abans
why-followed-tournaments = una connexió pot seguir com a màxim { $most } torneigs
why-shut-out = el límit és de { $most } jugadors així en una sala
why-blocks = el límit és de { $most } jugadors blocats; desbloca’n algun
why-oneself = no t’ho pots fer a tu
why-not-moderator = només ho pot fer un moderador
why-other-moderator = és un altre moderador; demana-ho a qui porta el servidor
why-own-game = tens una partida sense acabar amb aquest jugador; demana-ho a un altre moderador
why-own-report = aquesta denúncia és sobre tu; deixa-la a un altre moderador
why-no-such-report = no n’hi ha cap d’oberta amb aquest número
why-duration = una sanció dura d’1 segon a 10 anys
why-report-rate = el límit és de { $most } denúncies per hora; torna-ho a provar més tard
why-reports = el límit és de { $most } denúncies obertes; espera que un moderador les llegeixi
why-no-hints = aquesta sala no dona pistes; crea’n una amb -o hints=true
why-no-chat = aquesta sala no té xat
why-no-gcg = només es pot escriure en GCG una partida de paraules acabada
why-not-creator = només qui ha creat la sala pot afegir-hi un bot
why-unknown-room = la sala { $room } no existeix; revisa el codi
why-access-key = falta la clau d’accés del servidor, o no és correcta
why-request-rate = el límit és de { $most } peticions per segon; espera un moment
why-creation-rate = el límit de sales i jugadors nous des de la teva xarxa és de { $most } per minut; espera un moment
why-connections = el límit de connexions des de la teva xarxa és { $most }; tanca’n alguna
why-open-rooms = el límit de sales teves sense acabar és { $most }; acaba’n, abandona’n o anul·la’n una de les que mostra `tauler inbox`
why-followed-rooms = el límit de sales per connexió és { $most }; deixa’n una
why-daily-storage = la teva xarxa ja ha desat els { $mib } MiB d’avui; torna-ho a provar d’aquí a { $hours } h
why-wrong-type =
    { $expected ->
        [natural] cal un nombre enter, de 0 en amunt
        [integer] cal un nombre enter
        [boolean] cal true o false
        [string] cal un nom o un text
        [array] cal una llista, entre claudàtors
        [object] calen valors amb nom, entre claus
       *[other] no accepta aquest valor
    }

## Options

option-name =
    { $option ->
        [game] joc
        [preset] modalitat
        [seats] seients
        [name] nom
        [words] paraules
        [text] missatge
        [practice] sala de pràctica
        [commitment] segell
        [chat] xat
        [hints] pistes
        [seed] llavor
        [script] primers sortejos
        [clock] rellotge
        [initial_s] segons per a la partida
        [increment_s] segons afegits per torn
        [overtime_minutes] minuts de temps extra
        [per_turn_s] segons per torn
        [layout] tauler
        [rows] files
        [cols] columnes
        [tiles] fitxes
        [draw] igual probabilitat per a
        [directions] direccions
        [lexicon] diccionari
        [connected] cal enllaçar les paraules
        [premiums_count] els premis compten
        [cross_words] les creuades puntuen
        [bingo] premi per set fitxes
        [on_illegal] jugada que no encaixa
        [ending] la partida s’acaba
        [challenge] impugnacions
        [dice] daus
        [rules] regles de puntuació
        [combine] combinacions
        [target] puntuació objectiu
        [last_round] última ronda
        [opening] mínim per obrir
        [minimum] mínim per plantar-se
        [bust_penalty] la tercera fallada costa
        [challenge_penalty] impugnar sense raó costa
        [exact_target] objectiu just
        [must_roll_hot_dice] si tots puntuen, cal tirar
        [piggyback] es pot heretar el torn
        [full_house_bonus] bonificació del ful
        [rule] tipus
        [points] punts
        [ones] tres uns
        [face] cara
        [count] quants
        [from] des de
        [to] fins a
        [growth] cada dau de més
        [password] contrasenya
        [old] contrasenya antiga
        [code] codi
        [registration_key] clau de registre
        [player] jugador
        [invite] invitació
        [seat] seient
        [rated] partida puntuable
        [room] sala
        [seconds] durada
        [reason] motiu
        [report] denúncia
        [round_s] segons per ronda
        [rounds] màxim de rondes
        [clean_tops] mestres sense mots ofensius
        [vowels] vocals
        [both] vocal o consonant
       *[other] { $option }
    }
option-value =
    { $value ->
        [standard] estàndard
        [generated] generat
        [bag] cada fitxa
        [by_letter] cada lletra
        [once] un sol cop
        [always] cada vegada
        [refuse] es rebutja
        [retire] retira el jugador
        [classic] quan algú acaba les fitxes
        [last_out] quan tothom s’ha retirat
        [best] el millor repartiment
        [greedy] primer la més gran
       *[other] { $value }
    }
option-rule = regla de puntuació { $number }
option-own-board = propi de la sala
option-no-list = val qualsevol paraula
or = o

## A room

paused = En pausa: el servidor ha perdut el diccionari
waiting-for =
    { $count ->
        [one] Falta { $count } jugador.
       *[other] Falten { $count } jugadors.
    }
waiting-for-invited = Esperant que accepti: { $names }.
waiting-for-both = Esperant que accepti { $names }, i { $count } més.
seat-kept = (guardat per a { $name })
room-closed = No s’ha jugat cap partida ({ $ending }).
and = i
seat-number = Seient { $number }
your-turn-after-out = Et toca: { $name } ha acabat les fitxes; passa o impugna.
your-turn = Et toca.
to-move = Juga { $name }.
starting = Comença.
nobody-wins = No guanya ningú
ends-with = { $name } acaba amb { $points }
wins-with = Guanya { $name } amb { $points }
share-the-win = { $names } empaten amb { $points }
game-over = Fi de la partida ({ $ending }). { $verdict }.
cannot-return = no es pot tornar a la sala: { $cause }
chat-watching = mirant
refused-rematch = la revenja és per als jugadors d’una partida acabada
title-help = Ajuda
title-rules = Regles
title-unseen = Fitxes per sortir
title-invite = Convida
title-verify = Comprovació
asks-rematch = { $name } demana la revenja
offer-stands = { $name } demana la revenja.
rematch-gone = L’oferta de revenja ja no és vigent
you-are-invited = Et guarden un seient: accept o decline.
nothing-to-accept = aquí no hi ha cap invitació que esperi la teva resposta
may-claim = Si no torna en el seu torn, /claim guanya la partida
you-are-removed = l’amfitrió t’ha fet fora de la sala
you-are-silenced = Un moderador t’ha deixat sense xat ni invitacions { $sanction }
title-who = Qui ha segut o parlat aquí
is-back = { $name } ha tornat
is-away = { $name } és absent
link-restored = Torna a haver-hi connexió.
history-missing = Falten les jugades anteriors: { $refusal }
confirm-retiring = Aquesta jugada et retiraria ({ $cause }). La vols jugar igualment?
unreadable-preview = aquest client no pot llegir la previsió
saved = S’ha desat { $file }

## The log

log-joined = { $name } s’asseu
log-left = { $name } se’n va
log-started = Comença la partida
log-finished = S’acaba la partida
log-resumed = La partida continua
log-placed = { $name } juga { $word } a { $place } per { $points }
log-breakdown = { $words }; total { $total }
log-exchanged = { $name } canvia { $tiles }
log-passed = { $name } passa
log-resigned = { $name } abandona
log-timed-out = { $name } exhaureix el temps
log-retired = { $name } es retira ({ $reason })
log-stands-at-a-cost = la jugada és bona, i qui impugna perd el torn
log-stands = la jugada és bona
log-falls = la jugada no val
log-challenged = { $name } impugna { $words }: { $verdict }
log-withdrawn = { $name } recull les fitxes
log-adjusted = { $name } rep { $points } ({ $reason }), total { $total }
log-rolled = { $name } treu { $dice }
log-kept = aparta { $dice }
log-banked = { $name } es planta amb { $points }, total { $total }
log-took-over = { $name } hereta { $stake }
leftover = { $points } i { $dice } de { $name }
log-busted = { $name } falla, total { $total }
log-busted-losing = { $name } falla i perd { $points }, total { $total }
double-words =
    { $count ->
        [one] { $count } doble de paraula
       *[other] { $count } dobles de paraula
    }
triple-words =
    { $count ->
        [one] { $count } triple de paraula
       *[other] { $count } triples de paraula
    }
quadruple-words =
    { $count ->
        [one] { $count } quàdruple de paraula
       *[other] { $count } quàdruples de paraula
    }
bonus = premi { $points }
no-word = cap paraula
double-letter = { $tile } doble
triple-letter = { $tile } triple
quadruple-letter = { $tile } quàdruple
hint-value = valor { $value }
preview-roll-on = { $kept }: tira { $dice }. El torn val { $turn_points }, i per plantar-te calen { $least }
preview-hot-dice = { $kept }: tots han puntuat, i has de tirar { $dice }. El torn val { $turn_points }
preview-bank = { $kept }: planta’t amb { $turn_points }, o tira { $dice }
link-lost = Sense connexió; reconnectant, intent { $attempt }.
link-busy = El servidor està ocupat; es torna a provar ({ $cause }).

## Typed lines

placement-forms = una paraula es posa així: `MOT 8 8 dreta` o `8H MOT`
bot-grades = un bot té un grau de l’1 al 8, o el seu nom. Amb els punts que solen fer al joc de paraules: { $grades }
mistyped-command = l’ordre `{ $verb }` no existeix; volies dir `{ $nearest }`?
unknown-command = l’ordre `{ $verb }` no existeix.
see-help = { $unknown } `help` les mostra totes; { $moves }
say-what = què vols dir? Escriu `say TEXT`
exchange-what = digues quines fitxes, com a `exchange QV?`
takes-nothing = `{ $verb }` no porta res al darrere
name-whom = digues el jugador, com a `{ $verb } NOM`; `who` els mostra
report-what = explica què ha passat, com a `report NOM TEXT`
namesakes = n’hi ha més d’un amb aquest nom; dona l’identificador: { $players }
dice-forms = una jugada és com `roll 1 5` o `bank`
add-direction = afegeix la direcció: dreta, avall o amunt
no-direction = `{ $typed }` no és cap direcció; fes servir dreta, avall o amunt (o d, b, a)
no-face = `{ $typed }` no és cap cara; aparta daus de l’1 al 6, com a `roll 1 5`

## Help, rules and invitations

word-valid = { $word } es pot jugar
word-invalid = { $word } no és al diccionari
page-word-moves =
    MOT 8 8 dreta     posa’l des de la fila 8, columna 8: dreta, avall o amunt
    8H MOT, H8 MOT    el mateix, per la fila 8 o per la columna H
    M?OT              ? davant d’una lletra demana un escarràs
    preview 8H MOT    quant puntuaria una paraula
    exchange QV       canvia fitxes amb la bossa
    challenge [MOT]   impugna l’última jugada
    check MOT...      consulta paraules, en una partida sense impugnacions
    pass, resign      passa el torn, o abandona la partida
    unseen            les fitxes de la bossa i dels altres faristols
    gcg [FITXER]      desa la partida acabada com a GCG
page-dice-moves =
    roll              tira; si ja has tirat, aparta els millors daus i tira
    roll 1 5          aparta aquests daus i tira els altres
    bank, bank 1 5    aparta daus i planta’t amb els punts del torn
    preview 1 5       quant puntuarien aquests daus
    resign            abandona la partida
page-take = take              hereta els punts i els daus de qui s’acaba de plantar
page-commands =
    hint              bones jugades, en una sala amb l’opció hints=true
    say TEXT          xat
    bot GRAU          asseu un bot, de l’1 (principiant) al 8 (mestre)
    board, rules      torna a mostrar la taula, o com es juga en aquesta sala
    invite            com hi entra o mira un amic
    record [FITXER]   desa el registre de la sala com a JSON
    verify, rematch   en acabar: comprova el sorteig, o juga la revenja
    leave, quit       allibera el seient abans de començar; surt i conserva’l
page-answer = accept, decline   respon la invitació
page-abort = abort             anul·la la partida, sense guanyador
page-claim = claim             guanya un rival que ha marxat
page-host =
    remove NOM        allibera un seient abans de començar, o fes fora qui mira
    mute NOM          deixa algú sense aquest xat; unmute NOM ho desfà
page-history = history           llegeix el xat anterior; en queda constància
page-people =
    who               qui ha segut o parlat aquí, amb l’identificador
    block NOM         no sentis ni trobis algú; unblock NOM ho desfà
    report NOM TEXT   avisa els moderadors, amb el xat de la sala
how-roll = Tira els daus, i aparta’n un o més que puntuïn.
how-bank = Després planta’t i suma els punts del torn, o tira els altres daus.
how-bust = Si una tirada no puntua, és una fallada: perds els punts del torn.
how-first = Guanya qui arriba primer a { $target }.
how-last-round = Quan algú arriba a { $target }, els altres tenen un torn més.
how-lay = Posa una paraula amb les teves fitxes. Els premis en multipliquen els punts.
how-connected = La primera cobreix el centre, i les següents toquen alguna fitxa.
how-anywhere = Pot anar a qualsevol lloc. Escriu també les lletres per on passa.
how-retire = Una paraula que no encaixa al tauler o al faristol t’acaba la partida.
how-going-out = Quan la bossa i un faristol són buits, guanya qui té més punts.
how-last-out = Si passes, has acabat. Quan no queda ningú, guanya qui té més punts.
unseen-count =
    { $count ->
        [one] { $count } fitxa per sortir, { $bag } a la bossa:
       *[other] { $count } fitxes per sortir, { $bag } a la bossa:
    }
invite-friend = Amic
invite-port = (o el port { $port }, com ara)
invite-join = Un amic hi entra amb:
invite-sent = Convidats: { $names }. Accepten a la pantalla d’inici, o amb:
invite-watch = Tothom pot mirar amb:
invite-browser = En un navegador: { $server }/rooms/{ $room }
invite-network = Des d’un altre ordinador cal l’adreça d’aquest, i haver engegat el servidor amb --listen 0.0.0.0:{ $usual }{ $here }.
farewell-verify = Comprova el sorteig amb: { $command }
farewell-return = Conserves el seient. Torna-hi amb: { $command }
farewell-invitation = La invitació continua vigent, i `tauler inbox` en mostra la resposta. Torna-hi amb: { $command }
scorer-by-face = 100 × cara
scorer-by-face-and-ones = 100 × cara (uns { $ones })
scorer-adds = suma el mateix
scorer-doubles = ho dobla
scorer-triple = tres d’iguals
scorer-each-more = { $points }; cada dau de més { $each }
scorer-alike = { $count } d’iguals
scorer-single = un { $face }
scorer-straight = escala { $from }-{ $to }
scorer-full-house = ful
scorer-three-pairs = tres parelles
scorer-four-and-pair = 4 i una parella
scorer-two-triples = dos trios
scorer-nothing = res de res
house-exact-target = Els daus que passen de l’objectiu no puntuen.
house-hot-dice = Si tots els daus han puntuat, cal tirar.
house-piggyback = Pots continuar el torn de qui es planta.
house-full-house = Un ful val el seu trio + { $points }.
house-challenge-penalty = Impugnar sense raó et costa { $points } punts.

## Duplicades

percent = { $percent }%
more-names = i { $count } més
waiting-for-start = Asseguts: { $count }. L’amfitrió comença la partida.
round-timed = Ronda { $round }: queden { $time }.
round-untimed = Ronda { $round }.
round-progress = Paraules: { $submitted } de { $seats }. Llestos: { $done }.
own-word = La teva paraula: { $word } a { $place } per { $points }, si és bona.
own-done = Has acabat aquesta ronda.
ranking = Classificació: { $ranks }. Mestres: { $tops }. { $bag }.
title-ranking = Classificació
log-round = La ronda { $round } té { $rack }
log-racks-returned =
    { $count ->
        [one] Un faristol torna a la bossa
       *[other] { $count } faristols tornen a la bossa
    }
log-top = La jugada mestra de la ronda { $round } és { $word } a { $place } per { $points }
log-top-found = Trobada per { $names }
log-top-missed = Ningú no l’ha trobada; { $name } s’hi ha acostat més, amb { $word } per { $points }
log-nobody-scored = Ningú no ha puntuat
log-own-word = Fas { $points } ({ $share }) amb { $word } a { $place }
log-own-invalid = Fas 0: { $word } a { $place } forma una paraula que no és al diccionari
log-own-none = No tenies cap paraula
log-next-room = L’amfitrió ha creat la sala { $room }; amb /rematch hi entres
not-in-duplicate = a les duplicades no hi ha aquesta jugada; posa una paraula, o escriu `done`
type-start = Escriu start quan hi sigui tothom.
type-a-submission = Escriu una paraula com ara MOT 8 8 dreta, done per esperar els altres, o help.
advice-start = Prem s quan hi sigui tothom.
confirm-end-round = Vols tancar aquesta ronda per a tothom?
round-ended-first = La ronda s’ha acabat abans que lliuressis la paraula.
key-done = fet
key-undone = encara no
key-end-round = tanca la ronda
key-ranking = classificació
form-seconds = { $seconds } s
how-duplicate =
    Tothom té el mateix faristol i tauler, i envia una paraula per ronda.
    Pots canviar-la fins que la ronda s’acabi. Una de dolenta fa 0.
    Després es posa al tauler la millor que hi ha, la jugada mestra.
    Guanya el total més alt. El percentatge és sobre la suma de les mestres.
page-round-moves =
    MOT 8 8 dreta     envia’l des de la fila 8, columna 8, o canvia el teu
    8H MOT, H8 MOT    el mateix, per la fila 8 o per la columna H
    M?OT              ? davant d’una lletra demana un escarràs
    preview 8H MOT    quant puntuaria una paraula, si és bona
    done, undone      que la ronda acabi quan tothom estigui; desdir-se’n
    ranking, unseen   els totals de tothom; les fitxes de la bossa
    resign            abandona la partida
page-rounds-host =
    start             comença la partida amb els qui seuen
    end               tanca aquesta ronda abans d’hora
page-round-keys =
    fletxes, lletres  mou el cursor i escriu-hi una paraula; Enter l’envia
    Tab o Espai       gira el cursor. Esc esborra el que has escrit
    Ctrl-D, -E        fet, o encara no; si ets l’amfitrió, tanca la ronda
    Ctrl-S, -U, -K    barreja el faristol, fitxes per sortir, classificació

## Plain mode

board-legend = l dobla una lletra, L la triplica, p dobla una paraula, P la triplica
board-legend-quadruple = q quadruplica una lletra, i Q una paraula.
board-marks = Entre fitxes, : marca un premi i * l’última jugada.
may-challenge = Pots impugnar.
may-take = Escriu `take` per heretar { $stake }, o `roll` per començar de zero.
refused-take = ara no tens cap torn per heretar
seat-out = fora
bag = Bossa: { $count }
target = Objectiu: { $points }
bank-needs = Per plantar-se calen { $least }.
exactly-to-go = Per a l’objectiu falten { $points } justos.
dice-thrown = Daus: { $dice }. Punts del torn fins ara: { $points }.
role-watcher = Estàs mirant
role-player = Jugues com a { $name }
greeting = Sala { $room } ({ $kind }). { $role }.
practice-room = És una sala de pràctica: qui l’ha creada pot conèixer el sorteig.
type-a-word = Escriu una jugada com ara MOT 8 8 dreta, o help.
type-roll = Escriu roll (tira) o bank (planta’t), amb els daus que apartes, o help.
scores = Puntuació: { $scores }.{ $more }
rack = Faristol: { $tiles }
last-round-now = És l’última ronda.
waits-for-turn = Encara no et toca, i `{ $line }` s’espera.
waits = Encara no és el moment, i `{ $line }` s’espera.
type-after-game = Escriu rematch, verify, record, { $gcg }o quit.
not-played = No s’ha jugat. { $headline }
ask-row = A quina fila comença { $word } (de l’1 al { $rows })? Una línia buida ho cancel·la.
ask-column = A quina columna (de l’1 al { $cols })?
ask-direction = En quina direcció (dreta, avall o amunt)?
ask-number = escriu un nombre entre 1 i { $most }
you-left = Has sortit de la sala.
type-in-lobby = Escriu play, seek, join SALA, decline SALA, watch SALA o quit. Cada ordre accepta les seves opcions, com a: play dice --bot easy
expired = caducada
no-rooms = No hi ha cap sala pública. Crea’n una amb `tauler play`.
your-games = Les teves partides sense acabar: { $rooms }
programs-online = Programes connectats, per a play --invite NOM: { $names }

## Connecting and entering rooms

odd-reply = el servidor ha respost d’una manera inesperada
list-free = (lliure)
no-runtime = no es pot engegar l’entorn d’execució
room-full =
    { $cause }
    Si un seient és teu, indica el --name que el va ocupar. Per mirar: { $watch }
commitment-unsaved = `verify` només podrà comprovar la coherència: { $cause }
not-a-way-in = només play, join, watch, seek i rematch entren en una sala
already-seated = Ja hi seus com a { $name }. Per ocupar un segon seient, entra amb un altre --name.
entropy-late = La partida ha començat abans que arribés el teu atzar.
seat-moved = Algú altre buscava partida en aquesta sala, i t’hi hem traslladat el seient.
gcg-is-for-words = el GCG és per al joc de paraules, i aquest n’és un altre
gcg-unfinished = la partida no s’ha acabat; el GCG ensenyaria els faristols
file-exists = { $file } ja existeix; indica un altre fitxer, com a /{ $command } FITXER
cannot-write = no es pot escriure { $file }
no-config-folder = no hi ha cap carpeta de configuració; defineix { $variable }
rules-for-dice = --rules és per als daus
size-for-words = --rows i --cols són per al joc de paraules
too-few-seats = els jugadors i els bots necessiten { $needed } seients, no { $seats }
no-such-seat = en aquesta sala --seat va d’1 a { $seats }, o és random
rated-without-bots = una partida puntuable és entre dos comptes, i per tant sense --bot
option-form = --option porta CLAU=VALOR, com ara hints=true, no `{ $text }`
cannot-connect = no es pot connectar amb { $server }: { $cause }
token-forgotten = S’ha tancat la sessió d’aquest dispositiu, o el servidor ha oblidat el jugador. Un compte hi torna amb `tauler login`; un visitant comença de nou.
token-unsaved = avís: { $cause }; si surts, no podràs recuperar el seient
token-unknown = El servidor no coneix el testimoni desat per a { $name } (bad_token); es comença com a jugador nou.
advice-start-server =
    Engega un servidor en un altre terminal amb `tauler-server` (des del codi font: `cargo run`),
    o indica’n un que funcioni amb --server MÀQUINA:PORT.
advice-address =
    Revisa l’adreça. Un servidor només accepta altres ordinadors si s’ha engegat així:
    `tauler-server --listen 0.0.0.0:7878`.
advice-certificate = Per confiar en un certificat privat, indica --ca-cert FITXER. Per a un servidor sense TLS, fes servir http://.
advice-tls = És un servidor de Tauler? Si té TLS, fes servir https:// o wss://.
advice-access-key = Indica la clau d’accés del servidor amb --access-key CLAU.

## Accounts

prompt-new-password = Contrasenya nova
prompt-again = Un altre cop
prompt-old-password = Contrasenya antiga
prompt-password-of = Contrasenya de { $name }
prompt-registration-key = Clau de registre
passwords-differ = No coincideixen; torna-ho a provar.
secret-missing = l’entrada estàndard no té cap línia per a: { $prompt }
password-in-clear = { $server } no té TLS, i qualsevol pel camí pot llegir la contrasenya; usa’n una que no facis servir enlloc més
go-on = Vols continuar?
needs-yes = Per continuar, posa --yes.
nothing-changed = s’ha cancel·lat; no ha canviat res
drops-guest = El visitant { $name } té partides sense acabar ({ $rooms }), i aquest ordinador les perdria. `tauler register` les conserva.
deletes-account = Això esborra { $name } per sempre, amb el xat i les puntuacions, i abandona les partides en curs.
has-account = tens la sessió oberta com a { $name }; per a un altre compte, fes `tauler logout` o usa un altre --name
not-signed-in = no hi ha cap sessió oberta amb aquest nom; `tauler login` n’obre una
signed-out-elsewhere = s’ha tancat la sessió d’aquest dispositiu (bad_token); `tauler login` la torna a obrir, i `tauler logout` continua com a visitant
guest-has-no-password = un visitant no té contrasenya; `tauler register` n’hi dona una
may-reset-password = Posa ara una contrasenya nova amb `tauler password`.
no-such-device = cap dispositiu teu no té l’identificador { $device }; `tauler devices` els mostra
own-device = és aquest dispositiu; fes `tauler logout`
device-times = sessió del { $since }, darrer ús { $seen }
this-device = aquest
done-register = T’has registrat com a { $name }. En un altre dispositiu, fes `tauler login`.
done-login = Sessió oberta com a { $name }.
done-link =
    El codi { $code } obre la sessió en un dispositiu, durant { $minutes } minuts. Qui el tingui serà aquest jugador.
    En un terminal: { $command }
    En un navegador: { $page }
done-logout = Sessió tancada.
done-sign-out = S’ha tancat la sessió del dispositiu { $device }.
done-password = S’ha canviat la contrasenya, i s’ha tancat la sessió dels altres dispositius.
done-delete = S’ha esborrat { $name }.

## Games, the inbox and other players

inbox-move = et toca
inbox-answer = invitació
inbox-empty = No t’espera res.
invited-by = de { $name }
unread = { $count } sense llegir
result-won = guanyada
result-lost = perduda
result-tied = empat
result-none =
    { $reason ->
        [no_show] incompareixença
        [declined] rebutjada
        [withdrawn] retirada
       *[aborted] anul·lada
    }
news-turn = Et toca
news-invited = Tens una invitació
news-declined = La invitació s’ha rebutjat
news-paired = La teva partida ha començat
news-result = Partida acabada: { $result }
news-finished = Partida acabada
news-chat = Xat nou
news-other = Ha passat alguna cosa
news-reported = Ha arribat una denúncia; `tauler mod reports` la mostra
no-games = Cap partida.
nobody-online = No hi ha cap compte així connectat.
no-leaders = Encara ningú no hi ha jugat prou partides puntuables.
account-since = compte, aquí des del { $since }
guest-since = visitant, aquí des del { $since }
is-online = en línia
is-blocked = l’has blocat
played-and-won = Jugades: { $played }. Guanyades: { $won }.

## Tournaments

entrants =
    { $count ->
        [one] { $count } participant
       *[other] { $count } participants
    }
tournament-format =
    { $format ->
        [swiss] sistema suís
        [round_robin] tots contra tots
        [same_deal] mateixes tirades
       *[other] { $format }
    }
tournament-waiting = no ha començat
tournament-finished = acabat
tournament-round = ronda { $round }
tournament-round-of = ronda { $round } de { $rounds }
in-tournament = torneig { $code }
inbox-sit = seu
news-table = La teva taula és a punt
announces = { $name } avisa: { $text }
no-tournaments = No hi ha cap torneig.
nobody-entered = Encara no s’hi ha inscrit ningú.
standings = Classificació:
pairings-of = Ronda { $round }:
column-name = Nom
column-wins = Victòries
column-losses = Derrotes
column-spread = Diferència
column-points = Punts
column-table = Taula
column-first = Comença
column-second = Rival
column-result = Resultat
entrant-withdrawn = retirat
entrant-real-board = tauler de debò
entrant-away = absent
share-of-wins = { $name } ha guanyat el { $value }% de les partides (interval del 95%: de { $low }% a { $high }%).
table-result = Ronda { $round }, taula { $table }, { $names }: { $result }
pairing-sits-out = no juga
pairing-awaited = falta el resultat
pairing-running = en joc
pairing-forfeit = { $name } no es presenta
pairing-both-forfeit = no es presenta ningú
pairing-unplayed = no jugada
pairing-tally = { $tally } en victòries, amb { $played } de { $games } partides
no-opponent = { $name } no té rival a la ronda { $round }; per canviar com compta, dona una sola puntuació
which-game = digues quina partida de la parella, amb --game
help-tournament-clear = Esborra un resultat de l’última ronda
waiting-to-sit = Esperant que segui: { $names }.
ended-by-director = Fi de la partida: l’ha acabada la direcció. La classificació diu com compta.
table-of-tournament = Una partida del torneig { $code }. Qui no segui a temps la perd.
pairing-bye = descans
pairing-game-of = { $result } (partida { $game } de { $games })
has-entered = S’hi ha inscrit { $name }.
you-have-entered = Hi participes com a { $name }.
advice-wait = Esperant la ronda { $round }. Queda’t aquí i seuràs a taula; Ctrl-C surt.
advice-wait-for-end = Esperant la classificació final; Ctrl-C surt.
advice-real-board = La direcció anotarà el resultat de la teva partida a la taula { $table }.
advice-withdrawn = Estàs retirat, i no jugaràs fins que t’hi tornin a inscriure.
done-tournament =
    Torneig { $code }
    La pàgina: { $page }
    Per inscriure-s’hi des d’un terminal: { $enter }
    Per començar una ronda: { $next }
done-withdraw = { $name } queda fora de les rondes següents.
done-entry =
    { $state ->
        [open] S’hi pot inscriure qui tingui el codi.
       *[closed] Només la direcció hi pot inscriure gent.
    }
done-announce = Els participants han rebut l’avís.
done-undo = S’ha desfet la ronda { $round }.
done-end = El torneig s’ha acabat.
no-such-entrant = cap participant no es diu «{ $name }»; `tauler tournament show` els llista
no-such-round = la ronda { $round } no s’ha aparellat
no-names = { $file } no conté cap nom
bad-listed-name = línia { $line }: { $cause }
bad-pair = «{ $pair }» no són dos participants separats per una coma
help-tournament = Dirigeix tornejos, inscriu-t’hi i segueix-los
help-tournament-new = Crea un torneig, que dirigeixes tu
help-tournament-enter = T’hi inscriu, espera i t’asseu a taula a cada ronda. Amb una opció, la direcció hi inscriu altres
help-tournament-next = Aparella la ronda següent i en comença les partides
help-tournament-result = Anota o corregeix un resultat
help-tournament-show = Mostra els aparellaments i la classificació
help-tournament-withdraw = Deixa un participant fora de les rondes següents
help-tournament-entry = Obre o tanca la inscripció
help-tournament-announce = Avisa tots els participants
help-tournament-undo = Desfà l’última ronda, si no té cap resultat
help-tournament-end = Acaba el torneig i les partides en joc
help-tournament-code = El codi del torneig, o l’enllaç
help-tournament-code-or-all = El codi del torneig, o l’enllaç [per defecte: llista els tornejos]
help-tournament-name = Com es diu
help-tournament-format = Com s’aparellen els participants
help-tournament-rounds = La ronda amb què acaba un suís [per defecte: l’acabes tu]
help-tournament-games = Quantes partides juga cada parella per ronda [per defecte: 1]
help-tournament-auto = Comença cada ronda, després de la primera, així que s’acabi l’anterior. Les partides tenen rellotge
help-tournament-no-show = Quant de temps hi ha per seure a taula, com 90s o 10m [per defecte: 5m]
help-tournament-bye-spread = Per quants punts es guanya un descans o una incompareixença [per defecte: 50]
help-tournament-private = No el mostris a les llistes, ni les seves partides
help-tournament-person = Inscriu algú que juga en un tauler de debò; es pot repetir
help-tournament-people = El mateix per a una llista, un nom per línia; `-` és l’entrada estàndard
help-tournament-bot = Inscriu un bot integrat d’aquest nivell, de l’1 al 8; es pot repetir
help-tournament-again = Torna a inscriure algú que s’havia retirat
help-tournament-no-wait = Només inscriu-t’hi; després `tauler inbox` mostra les teves partides
help-tournament-next-round = La ronda que cal aparellar, perquè repetir-ho no canviï res [per defecte: la següent]
help-tournament-method = Com s’aparella aquesta ronda d’un suís
help-tournament-pair = N’aparella dos a mà; repeteix-ho fins que tothom tingui lloc
help-tournament-bye = Amb --pair: qui descansa
help-tournament-entrant = Qualsevol dels dos, pel nom o pel número que dona --json
help-tournament-whom = Per a la direcció: qui [per defecte: tu]
help-tournament-scores = Els punts d’aquest participant, i després els del rival
help-tournament-forfeit = Aquest participant perd per incompareixença
help-tournament-both = El rival també
help-tournament-round = Quina ronda [per defecte: l’última]
help-tournament-game = Quina partida de la parella [per defecte: la primera sense resultat]
help-tournament-follow = Continua, i mostra els canvis fins que s’acabi
help-tournament-state = Si s’hi pot inscriure qui tingui el codi
help-tournament-text = Què vols dir

## Hosts and moderators

done-decline = Has rebutjat la invitació.
done-abort = La partida s’ha anul·lat.
done-claim = La partida és teva.
done-remove = Has fet fora { $name }.
done-mute = Has silenciat { $name } en aquesta sala.
done-unmute = { $name } pot tornar a parlar.
done-block = Has blocat { $name }.
done-unblock = Has desblocat { $name }.
done-report = Has denunciat { $name } als moderadors.
done-dismiss = S’ha tancat la denúncia #{ $report }.
done-silence = { $player } queda sense xat ni invitacions { $until }.
done-ban = Has expulsat { $player } { $until }.
done-pardon = { $player } ja no té cap sanció.
done-rename = { $player } ara es diu { $name }.
no-blocks = No has blocat ningú.
no-reports = Cap denúncia oberta.
nobody-found = No s’ha trobat ningú.
no-acts = Cap moderador no ha fet res encara.
report-heading = { $reporter } denuncia { $reported }
is-moderator = moderador
is-silenced = sense xat { $sanction }
is-banned = expulsat { $sanction }
the-operator = (qui porta el servidor)

## Verifying

verify-other-commitment = el segell no és el que { $name } va desar abans de jugar, { $commitment }
verify-lacks-entropy = al registre hi falta l’atzar que va aportar { $name }
verify-entry = entrada { $seq }: { $cause }
why-secret-unrevealed = la partida no s’ha acabat, i el secret encara no s’ha revelat
why-secret-unreadable = el secret no té 64 xifres hexadecimals
why-wrong-secret = l’SHA-256 del secret no és el segell
why-wrong-seed = el secret no surt de la llavor
why-wrong-practice = la marca de pràctica no lliga amb la llavor, els primers sortejos i les pistes
why-wrong-tiles = els valors i les quantitats no són els de les fitxes { $tiles }
why-wrong-board = el tauler no surt del secret
why-not-standard-board = el tauler no és l’estàndard
why-wrong-result = les entrades no porten al resultat registrat
why-misnumbered = porta el número { $number }, o sigui que falta o es repeteix una entrada
why-rules-refused = no es pot jugar amb aquestes regles: { $refusal }
why-entry-refused = les regles no ho permeten: { $refusal }
why-wrong-event = el registre diu { $recorded }, però el secret i les regles donen { $expected }
nothing = res més
verify-fails = La sala { $room } no quadra: { $cause }
verify-with-entropy = El segell i el teu atzar són els que vas desar abans de jugar.
verify-without-entropy = El segell és el que vas desar, però el teu atzar no ha intervingut en el sorteig.
verify-consistency = Només s’ha comprovat la coherència: aquí no es va desar cap segell abans de jugar.
verify-holds =
    { $count ->
        [one] La sala { $room } quadra: el sorteig i els punts de la seva jugada surten del secret.
       *[other] La sala { $room } quadra: el sorteig i els punts de les seves { $count } jugades surten del secret.
    }
verify-practice = És una sala de pràctica, i qui la va crear podia conèixer el sorteig.
verify-tops = Que cada jugada mestra sigui la més alta ho diu el servidor, perquè aquí no tenim el seu diccionari.
verify-needs-no-list = --lexicon és per a una partida duplicada amb un diccionari que no sigui l’incorporat
verify-ending = Com va acabar ({ $ending }) ho diu el servidor, i cap registre no ho pot provar.
verify-other-room = el servidor ha enviat el registre d’una altra sala
not-a-record = { $file } no és un registre com els que escriu `tauler record SALA`

## The full screen

no-terminal = no es pot fer servir aquest terminal; prova --plain
cannot-draw = no es pot dibuixar al terminal
enlarge = Amplia el terminal a { $size }, o surt amb Ctrl-C i fes servir --plain.
enlarge-short = Amplia a { $size }
terminal-gone = el terminal ha desaparegut
terminated = aturat; els seients es conserven
no-keyboard = no es pot llegir el teclat
entering = Entrant a la sala… (Ctrl-C surt)
mark-letter = { $factor }L
mark-word = { $factor }P
page-word-keys =
    fletxes, lletres  mou el cursor i escriu-hi una paraula; Enter la juga
    Tab o Espai       gira el cursor. Esc esborra el que has escrit
    Ctrl-P, -E, -L    passa, canvia, impugna
    Ctrl-S, -U, -N    barreja el faristol, fitxes per sortir, pistes
page-dice-keys =
    1 a 6             tria un dau més d’aquella cara; un altre cop, els torna
    fletxes, Espai    assenyala un dau i tria’l. Esc els torna tots
    r, b, n           tira, planta’t, pistes. Si no tries, s’aparten els millors
page-take-key = o                 hereta els punts i els daus de qui s’acaba de plantar
page-room-keys = Ctrl-T, -C        parla; surt i conserva el seient. PgUp i PgDn: historial
page-squares = caselles que doblen o tripliquen una lletra o paraula
page-quadruple-squares = caselles que quadrupliquen una lletra o paraula
page-lines = O escriu una línia. Una ordre comença amb /, com ara /resign.
confirm-resign = Vols abandonar la partida?
confirm-abort = Vols anul·lar la partida, sense guanyador?
confirm-last-pass = Si passes, la teva partida s’acaba amb els punts que tens. Vols passar?
confirm-pass = Vols passar el torn?
confirm-challenge = Vols impugnar l’última jugada?
seat-free = seient lliure
seat-tiles-left =
    { $count ->
        [one] en queda { $count }
       *[other] en queden { $count }
    }
log-newer =
    { $count ->
        [one] { $count } de nova: PgDn
       *[other] { $count } de noves: PgDn
    }
seat-you = tu
seat-away = absent
last-round = Última ronda
title-log = Historial
dice-bust = Fallada: la tirada no ha puntuat.
dice-bust-exact = Fallada: res no puntua sense passar-se.
dice-aside = Apartats: { $dice }
dice-turn-points = Punts del torn:
dice-least = en calen { $least }
chat-prompt = Digues
move-resent = La jugada es tornarà a enviar.
best-dice = Millor:
command-is = L’ordre és /{ $command }.
title-with-more = { $title } (més ↓)
ask-grade = Grau? { $grades }
ask-exchange = Escriu les fitxes que canvies; ? és un escarràs.
advice-words = Mou-te amb les fletxes i escriu una paraula, o escriu MOT 8 8 dreta.
advice-dice = Prem r per tirar. /rules explica com es juga.
advice-take = Prem o per heretar { $stake }, o r per començar de zero.
title-hints = Pistes: punts, valor

## What keys do. A row of them should fit 80 columns

key-yes = sí
key-no = no
key-quit = surt
key-lobby = inici
key-choose = tria
key-close = tanca
key-scroll = desplaça
key-send = envia
key-play = juga
key-clear = esborra
key-move = mou
key-turn = gira
key-blank = escarràs com a A
key-help = ajuda
key-challenge = impugna
key-pass = passa
key-swap = canvia
key-hint = pista
key-shuffle = barreja
key-talk = parla
key-pick = tria
key-roll = tira
key-bank = planta’t
key-take = hereta
key-add-bot = afegeix un bot
key-leave = deixa el seient
key-rematch = revenja
key-gcg = desa GCG
key-record = registre
key-verify = comprova
key-unseen = per sortir
key-new = sala nova
key-bot = amb un bot
key-seek = busca
key-code = codi
key-field = camp
key-change = canvia
key-start = comença
key-back = enrere
key-join = entra
key-accept = accepta
key-decline = rebutja
key-withdraw = retira-la
key-invite = convida
key-seen = vist
key-watch = mira

## The lobby

title-code = Entra en una sala pel codi
title-invitee = Convida un compte pel seu nom
column-room = Sala
column-game = Joc
column-players = Jugadors
lobby-empty = Encara no hi ha sales públiques. Prem b per jugar amb un bot, o n per crear una sala per als amics.
lobby-yours = teva
lobby-unlisted = fora de la llista
title-new-game = Partida nova
pair-alone = { $tiles }, sense diccionari
pair-with-list = { $tiles }, amb el diccionari { $list }
pair-no-list = No hi ha diccionari: val qualsevol combinació de lletres, i els bots juguen en anglès.
pair-mismatch = Les fitxes ({ $tiles }) i el diccionari ({ $list }) no són de la mateixa llengua.
form-field =
    { $field ->
        [Game] Joc
        [Preset] Modalitat
        [Against] Contra
        [Seats] Seients
        [Rows] Files
        [Columns] Columnes
        [Language] Llengua
        [Challenge] Impugnació
        [Penalty] Errar costa
        [ExactTarget] Meta exacta
        [HotDice] Tirar si tots
        [Piggyback] Heretar
        [FullHouse] Ful
        [Clock] Rellotge
        [Hints] Pistes
        [Private] Privada
        [Programs] Programes
        [Rated] Puntuable
        [RoundTime] Ronda
       *[other] { $field }
    }
form-no-bonus = com la modalitat
form-bonus = el trio + { $points }
form-choice =
    { $choice ->
        [friends] amics
        [anyone] qui busqui partida
        [preset] com la modalitat
        [void] els errors es rebutgen
        [single] és de franc
        [double] errar-la costa el torn
        [five_point] errar-la dona 5 punts
        [ten_point] errar-la dona 10 punts
        [triple] qui s’equivoca perd
        [none] cap
        [blitz] 5 minuts + 5 s
        [rapid] 15 minuts
        [club] 25 minuts
        [daily] un dia per torn
        [no] no
        [yes] sí
       *[other] { $choice }
    }

## Files, and the commands that need no server

cannot-print = error: no es pot escriure la sortida: { $error }
cannot-read = no es pot llegir { $name }
file-too-large = { $name } supera el límit de { $limit } MiB
ask-side =
    { $side ->
        [rows] Quantes files (senar, de { $least } a { $most })?
       *[cols] Quantes columnes (senar, de { $least } a { $most })?
    }
side-missing =
    { $side ->
        [rows] falta el nombre de files; indica’l amb --rows
       *[cols] falta el nombre de columnes; indica’l amb --cols
    }
side-even = { $number } és parell; el tauler necessita un centre.
side-odd = Escriu un nombre senar entre { $least } i { $most }, com ara 15.
json-is-for = --json no és per a l’inici ni per a play, join, seek o rematch
side-invalid = un costat ha de ser un nombre senar entre { $least } i { $most }, com ara 15
score-unused = Sense puntuar: { $dice }
score-total = Total: { $points }
score-no-face = `{ $word }` no és una cara de l’1 al 6; escriu els daus com a `3 3 5` o `335`
file-line = { $file }, línia { $number }
at-line = línia { $line }: { $cause }
why-large-file = el fitxer pot tenir com a màxim { $mib } MiB
why-not-json = no és JSON vàlid, a la columna { $column } ({ $parser })
why-not-toml = no és TOML vàlid ({ $parser })
why-no-options = no conté cap opció; escriu, per exemple, { $example }
why-given-twice = hi surt dues vegades; treu-ne una
why-not-a-tile-set = això no és un joc de fitxes ({ $parser })
why-unquoted-letter = una lletra de fora de l’A a la Z va entre cometes, com "Ç"
why-bad-tile-name = la fitxa `{ $tile }` ha de tenir entre 1 i { $most } lletres amb majúscula i minúscula
why-bad-tile-points = la fitxa `{ $tile }` ha de valer entre 0 i { $most } punts
why-bad-tile-count = de la fitxa `{ $tile }` n’hi ha d’haver entre 0 i { $most }
why-tile-twice = la fitxa `{ $tile }` hi surt dues vegades
why-vowel-unknown = `vowels` o `both` té `{ $tile }`, i `tiles` no
why-has-tops = una partida duplicada no cal analitzar-la, perquè cada ronda ja ha mostrat la jugada mestra
why-letter-count = el joc té { $size } lletres, i n’ha de tenir entre 1 i { $most }
why-encrypted-list = és una llista xifrada d’Scrabble3D; fes-ne servir una sense `Key`
why-not-text = no és text amb una paraula per línia; si està comprimit, descomprimeix-lo
why-unknown-encoding = no és UTF-8 ni Latin-1, i les fitxes no n’aclareixen la codificació; fes servir les fitxes de la seva llengua, desa’l en UTF-8, o posa-hi al costat el fitxer `.aff` de Hunspell
no-english-tiles = falten les fitxes angleses
bad-word-list = no es pot fer servir { $file } com a diccionari
empty-word-list = { $name } no té cap paraula que es pugui formar amb les fitxes angleses
words-skipped = { $name }: paraules omeses, perquè les fitxes no les poden formar: { $skipped }
odds-progress = Resolent la partida de dos { $bar }, falten { $time }
odds-expected = Punts esperats per torn
odds-first-wins = Guanya qui comença
odds-unknown = { $label }: no se sap ({ $why })
why-too-many-dice = el joc és massa gran per resoldre’l: el límit és de { $most } daus
why-too-many-totals = el joc és massa gran per resoldre’l: un torn pot tenir massa totals diferents
why-too-many-ways = el joc és massa gran per resoldre’l: els daus poden puntuar de massa maneres per a aquest objectiu
why-too-many-steps = el joc és massa gran per resoldre’l: la puntuació puja en { $steps } passos de { $unit } punts
why-falling-scores = el joc és massa gran per resoldre’l: amb `bust_penalty`, la puntuació pot baixar sense límit
why-lesser-choices = amb `exact_target` pot convenir apartar menys del que valen els daus, i el càlcul no considera aquestes opcions
why-too-many-leftovers = el joc és massa gran per resoldre’l: amb `piggyback`, cada parell de puntuacions es combina amb cada torn que es pot heretar
why-no-safe-lead = el joc és massa gran per resoldre’l: a l’última ronda cap avantatge no és segur
why-unsettled = el joc és massa gran per resoldre’l: costa tant plantar-se que les probabilitats no s’estabilitzen
why-endless-turn = un torn pot continuar sense fi i sense risc de fallar
why-bad-head-start = l’avantatge ha de ser un múltiple de { $unit } inferior a { $target }
odds-columns = Daus a mà  Risc fallar   Planta’t
odds-never = mai
odds-very-high = molt alt
replay-mismatches =
    { $count ->
        [one] { $count } discrepància.
       *[other] { $count } discrepàncies.
    }
unknown-tile-set = no hi ha cap joc de fitxes `{ $name }`. Tria entre { $sets }, o el camí d’un fitxer de fitxes
why-not-gcg = això no és GCG: no té cap capçalera `#player1` ni cap jugada
why-gcg-line = `{ $given }` no és GCG, on les línies comencen amb `#` o `>`
why-gcg-player-number = els jugadors es numeren de l’1 al { $most }, i aquest és el { $number }
why-gcg-short-heading = la capçalera està tallada; ha de ser `#player{ $number } ÀLIES Nom complet`
why-gcg-second-game = hi ha un segon `#player{ $number }`; un fitxer conté una sola partida
why-gcg-same-nick = dos jugadors tenen l’àlies `{ $given }`
why-gcg-short-line = la línia està tallada o no té els punts; ha de ser com { $example }
why-gcg-no-move = `{ $given }` no és cap jugada; ha de ser com { $example }
why-gcg-stranger = `{ $given }` no és cap dels jugadors ({ $allowed })
why-gcg-bad-rules = no es pot llegir `#tauler-rules`: { $refusal }
why-gcg-other-game = `{ $given }` indica un altre tauler o joc, i només es poden puntuar els taulers estàndard de 15 per 15 i de 21 per 21
why-gcg-unknown-set = la partida es juga amb les fitxes `{ $given }`, que no són de les nostres ({ $allowed }); indica’n el fitxer amb --tiles
why-gcg-foreign-tile = el joc de fitxes `{ $tiles }` no té cap `{ $tile }`; si la partida en fa servir un altre, indica’l amb --tiles
why-gcg-other-board = { $number } jugades queden fora de { $rows } per { $cols } caselles: la partida es va jugar en un altre tauler
why-gcg-other-scores = { $number } de { $all } jugades puntuen diferent amb el nostre tauler i les fitxes { $tiles }: la partida es va jugar amb un altre tauler o unes altres fitxes; indica-les amb --tiles
why-gcg-cut-points = el fitxer està tallat enmig dels punts, { $due }
why-gcg-cut-total = el fitxer està tallat enmig del total, { $due }
why-gcg-wrong-score = { $step } val { $due }, però el registre diu { $given }
why-gcg-wrong-total = el total és { $due }, però el registre diu { $given }
why-gcg-wrong-rack = la jugada posa { $tiles }, però al faristol hi ha { $rack }
why-gcg-long-move = la jugada posa més de les { $most } fitxes d’un faristol
why-gcg-wrong-withdrawal = aquest jugador no pot retirar l’última jugada, que no és seva
why-step-exchanged = canvia { $tiles }
why-step-passed = passa
why-step-challenged-off = retirada per impugnació
why-step-wrong-challenge = impugnació errada
why-step-challenge-bonus = premi per impugnació
why-step-time-penalty = penalització per temps
why-step-misplaced = { $word } (mal posada)
why-step-tiles-left = fitxes sobrants
why-step-left-with = es queda amb { $tiles }
why-step-went-out = acaba, i suma { $tiles }
replay-agrees = Tots els punts, totals i jugades quadren. Les paraules no es jutgen.
replay-keys = ← → pas   Home End   m discrepància següent   q surt
replay-no-file = no hi ha cap fitxer `{ $name }`, i no es pot revisar cap sala amb aquest codi
replay-title = Repetició: pas { $shown } de { $steps }   discrepàncies: { $wrong }
replay-line = Línia { $line }: { $name }
replay-rack = Faristol { $rack }
replay-mismatch = Discrepància: { $cause }
too-many-moves = { $file } té { $steps } jugades, i el límit és { $limit }
not-a-game = { $file } no és ni GCG ni el registre d’una sala
cannot-analyze = no es pot analitzar { $game }
needs-no-word-list = no és una partida de paraules; treu --lexicon
other-language = les fitxes de la partida ({ $tiles }) no són angleses, i no es pot jutjar amb paraules angleses; indica un diccionari de la seva llengua amb --lexicon CAMÍ
cannot-fetch-list = no es pot baixar el diccionari `{ $name }`: { $cause }
needs-word-list = { $cause }; indica el diccionari de la partida amb --lexicon CAMÍ
review-withdrawn = retirada per impugnació
review-played = jugat
review-figures = { $points } punts, valor { $value }
review-mistakes =
    { $count ->
        [one] { $count } error, el número { $number }, ha costat { $total }
       *[other] { $count } errors han costat { $total }; el pitjor, el número { $number }, { $worst }
    }
review-cost = costa { $cost }
review-cost-percent = costa un { $cost } % de probabilitat de guanyar
review-chance = probabilitat de guanyar: { $percent } %
review-chart = Probabilitat: { $name }
review-column-points = punts
review-column-value = valor
review-column-chance = % vict.
review-yours = teva
review-title = Anàlisi: torn { $number } de { $turns }
review-progress = Analitzant: { $done } de { $total } torns
review-no-turns = En aquesta partida ningú no ha hagut de triar res.
review-only-moves = aquí només es pot provar una jugada
review-game-limit = Falten els torns posteriors al número { $number }: el servidor no n’analitza més d’una sola partida.
review-address-share = Falten els torns posteriors al número { $number }: la teva xarxa ha esgotat la quota d’anàlisi d’avui.
review-no-list = Falten les millors opcions: el servidor no té el diccionari de la partida.
review-incomplete = El servidor no ha enviat tota l’anàlisi.
review-key-turn = torn
review-key-choice = opció
review-key-mistake = error següent
review-key-try = torna-ho a provar
review-key-quit = surt
review-key-send = prova-la
review-key-back = enrere
review-best = la millor
review-unrated = sense valorar
review-dice-legend = El valor d’una jugada és el que es pot esperar que doni tot el torn.
review-words-legend =
    El valor d’una jugada són els seus punts més el que valen les fitxes que queden; amb dos
    seients i la bossa buida, el que guanya a l’altre jugador fins al final.
    Les opcions surten del diccionari { $list }, i `?` va davant d’un escarràs.
review-flawless = no s’hi ha trobat cap error
review-dice = daus { $dice }, amb { $points } d’apartats
review-partial-rack = faristol { $rack } (conegut només en part)
review-rack = faristol { $rack }
review-keep =
    { $then ->
        [bank] aparta { $dice }, planta’t
       *[roll] aparta { $dice }, tira
    }

## The command line

heading-usage = Ús
heading-commands = Ordres
heading-arguments = Arguments
heading-options = Opcions
heading-common = Opcions comunes
usage-command-name = ORDRE
usage-unexpected = l’argument «{ $flag }» no s’esperava
usage-command = l’ordre «{ $command }» no existeix
usage-missing = hi falta: { $flag }
usage-no-value = «{ $flag }» necessita un valor
usage-takes-no-value = «{ $flag }» no porta aquest valor
usage-value = el valor «{ $value }» no val per a «{ $flag }»: { $cause }
usage-choices = les opcions són { $choices }
usage-number = cal un nombre enter d’una mida adequada
usage-twice = «{ $flag }» no es pot posar dues vegades
usage-conflict = «{ $flag }» no es pot posar amb «{ $other }»
usage-not-text = un argument no és UTF-8 vàlid
usage-nearest = Volies dir «{ $nearest }»?
usage-see-help = Per saber-ne més, prova «--help».
help-note-default = [per defecte: { $value }]
help-note-variable = [variable: { $variable }]
help-note-choices = [valors: { $choices }]
help-help-command = Mostra aquesta ajuda, o la d’una ordre
help-help = Mostra l’ajuda
help-version = Mostra la versió
help-exit-status = Estat de sortida: 0 fet, 1 error o discrepància, 2 ús incorrecte.
help-tauler = Juga i mira partides de paraules i de daus en un servidor de Tauler. Sense cap ordre, obre l’inici
help-completions = Escriu un script de compleció per a un intèrpret d’ordres
help-notices = Mostra les llicències de les llistes de paraules integrades
help-shell = L’intèrpret d’ordres
bad-name = un nom té entre 1 i { $most } caràcters, sense tabuladors, salts de línia ni altres caràcters de control
bad-address = escriu MÀQUINA:PORT, http://MÀQUINA:PORT, ws://MÀQUINA:PORT/ws, o https:// o wss:// per a TLS
bad-status = un estat és waiting, playing o finished
bad-seat = un seient és un número a partir d’1, o random
bad-span = dona un enter amb s, m, h, d, w o y, com ara 30m o 7d
bad-language = les llengües són { $codes }
help-lang = La llengua: { $codes } [per defecte: segons LC_ALL, LC_MESSAGES o LANG]
help-server = El servidor: MÀQUINA:PORT, o un URL http, https, ws o wss
help-name = El jugador, d’entre els que desa aquest ordinador [per defecte: el teu nom d’usuari]
help-access-key = La clau d’accés del servidor, si en té
help-ca-cert = Un fitxer PEM de certificats de confiança per a wss://, a més dels del sistema
help-plain = Llegeix i escriu línies, com en una canonada o per a un lector de pantalla
help-no-bell = No facis sonar el timbre del terminal quan et toca
help-json = Escriu JSON
help-play = Crea una sala i hi juga
help-join = Ocupa un seient d’una sala, accepta una invitació o torna al teu seient
help-watch = Mira una sala fins que s’acaba la partida
help-seek = Juga amb qui busqui el mateix joc
help-rematch = Juga la revenja d’una partida acabada
help-list = Llista les sales públiques
help-record = Escriu el registre d’una sala
help-gcg = Escriu una partida de paraules acabada com a GCG, no JSON
help-check = Consulta paraules al diccionari d’un servidor; l’estat de sortida és 1 si en falta alguna
help-check-words = Les paraules, escrites com en una jugada
help-check-lexicon = Un dels diccionaris del servidor [per defecte: el de la modalitat per defecte]
help-verify = Comprova el sorteig i els punts d’una partida acabada amb el seu segell
help-verify-source = Un registre desat, o el codi d’una sala
help-verify-lexicon = El diccionari d’una partida duplicada, per comprovar-ne les jugades mestres
help-room = El codi de la sala
help-game = El joc [per defecte: words, o el que impliquen la modalitat o --rules]
help-preset = Paraules: classic o classroom. Daus: farkle, classroom, simple, tavern o zilch. O una de pròpia del servidor
help-seats = Quants seients
help-rated = Juga una partida puntuable: dos comptes i les regles de la modalitat
help-seek-programs = Accepta un programa com a rival
help-invite = Guarda un seient per a aquest compte o identificador. Repeteix-ho per a més d’un
help-seat = El teu seient, on l’1 juga primer, o random
help-bot = Omple els altres seients amb bots; repeteix-la per barrejar graus. Un grau va de l’1 al 8, o és el seu nom. Amb els punts que solen fer al joc de paraules: { $grades }
help-private = Deixa la sala fora de les llistes, amb un codi que no es pot endevinar
help-no-sit = Crea la sala per a altres, i mira. Llavors cada --bot ocupa un seient
help-option = Canvia una opció, com ara tiles=catalan, hints=true o clock.initial_s=900
help-play-rules = Daus: un fitxer JSON o TOML de regles de la casa
help-play-rows = Paraules: l’alçada d’un tauler generat; senar, de 3 a 63
help-play-cols = Paraules: l’amplada d’un tauler generat; senar, de 3 a 63
help-list-game = Només les sales d’aquest joc
help-list-status = Només les sales en aquest estat: waiting, playing o finished
help-list-limit = Quantes sales es llisten com a màxim
help-list-follow = Continua escrivint les sales a mesura que canvien
help-inbox = Mostra els teus torns, invitacions, partides sense acabar i novetats
help-inbox-follow = Escriu una línia per a cada cosa que t’espera, ara i a mesura que arribi
help-inbox-seen = Després, treu-ne les partides acabades
help-games = Mostra les partides d’un jugador, de la més nova a la més antiga
help-whose = El nom d’un compte o l’identificador d’un jugador [per defecte: tu]
help-player = El nom d’un compte o l’identificador d’un jugador
help-profile = Mostra els resultats i les puntuacions d’un jugador
help-players = Mostra els comptes connectats
help-only-programs = Només programes
help-only-people = Només persones
help-leaderboard = Mostra les millors puntuacions d’un joc i modalitat
help-pool-game = El joc [per defecte: words, o el que implica la modalitat]
help-register = Et crea un compte, amb les partides que tens. La contrasenya es demana, o es llegeix de l’entrada estàndard
help-account = El nom del compte [per defecte: el de --name]
help-program = Marca el compte com a programa, per sempre
help-registration-key = La clau de registre del servidor, si en té
help-login = Obre la sessió, amb un codi o amb una contrasenya que es demana o es llegeix de l’entrada estàndard
help-code = Un codi de `tauler link` o de la pàgina web
help-yes = Continua sense preguntar
help-link = Dona un codi per obrir la sessió en un altre dispositiu
help-logout = Tanca la sessió d’aquest dispositiu
help-devices = Mostra els dispositius amb la teva sessió oberta
help-sign-out = Tanca la sessió d’aquest
help-password = Canvia la contrasenya i tanca la sessió dels altres dispositius
help-delete-account = Esborra per sempre el teu compte, o el teu visitant
help-decline = Rebutja una invitació
help-abort = Anul·la una partida: la teva fins que tothom hagi jugat, o una de què ets amfitrió
help-claim = Guanya una partida de seek en què el rival ha marxat
help-remove = Fa fora algú d’una sala de què ets amfitrió
help-mute = Deixa algú sense el xat d’una sala de què ets amfitrió
help-off = Desfés-ho
help-block = Bloca un jugador, o mostra els que has blocat
help-report = Denuncia un jugador als moderadors
help-report-text = Què ha passat
help-report-room = La sala de la qual s’adjunta el xat recent
help-mod = Per a moderadors: denúncies, sancions i el registre d’actuacions
help-mod-reports = Mostra les denúncies obertes amb el xat; * marca les línies del denunciat
help-mod-dismiss = Tanca una denúncia
help-mod-report = El seu número
help-mod-search = Cerca jugadors, també visitants, amb l’identificador i les sancions
help-mod-part = Una part del nom, o un identificador [per defecte: tots els sancionats]
help-mod-silence = Deixa un jugador sense xat ni invitacions
help-mod-ban = Expulsa un jugador del servidor; per sempre, si no hi ha --for
help-mod-span = Durant quant de temps, com ara 30m, 12h o 7d
help-mod-reason = El que es diu al jugador
help-mod-pardon = Aixeca el silenci i l’expulsió
help-mod-rename = Canvia el nom d’un jugador
help-mod-new-name = El nom nou
help-mod-link = Dona un codi per a un jugador que ha oblidat la contrasenya
help-mod-audit = Mostra què han fet els moderadors, començant pel més recent
help-mod-limit = El màxim d’actuacions que es mostren
help-board = Mostra un tauler generat
help-board-rows = L’alçada: senar, de 3 a 63 [per defecte: es pregunta]
help-board-cols = L’amplada: senar, de 3 a 63 [per defecte: es pregunta]
help-board-seed = Dona el tauler d’una sala amb aquesta `seed` [per defecte: un de nou cada cop]
help-score = Puntua daus
help-score-faces = Fins a 40 cares, com a `3 3 3`, `3,3,3`, `[3, 3, 3]` o `333`
help-dice-preset = La modalitat: classroom, simple, farkle, tavern o zilch
help-dice-rules = Un fitxer JSON o TOML de regles de la casa; la modalitat dona les opcions que hi faltin
help-score-combine = Com se sumen les combinacions [per defecte: segons les regles]
help-odds = Resol un joc de daus: la millor manera de puntuar, i la probabilitat que guanyi qui comença
help-odds-head-start = Els punts amb què comença el segon seient
help-moves = Compta i puntua les jugades legals de posicions del joc de paraules clàssic
help-moves-positions = Un objecte JSON per línia, amb `board` (15 files de fitxes) i `rack`; `-` és l’entrada estàndard
help-moves-best = Dona només la millor puntuació de cada posició, que és més ràpid
help-moves-lexicon = Un diccionari en lloc de l’anglès incorporat
help-endgame = Resol amb exactitud finals del joc de paraules clàssic
help-endgame-positions = Un objecte JSON per línia, amb `board` (15 files de fitxes), `rack` (qui juga) i `opponent`; `-` és l’entrada estàndard
help-endgame-steps = La feina màxima per a una posició. Si no n’hi ha prou, el valor es marca com a no exacte
help-fit = Calcula què valen per als bots les fitxes d’un joc, per a l’opció --tile-values d’un servidor
help-fit-tiles = Un joc de fitxes incorporat, o el fitxer d’un
help-fit-lexicon = El diccionari amb què es juga amb aquestes fitxes
help-fit-preset = El tauler i les regles: classic, classroom o standard21
help-fit-games = De quantes partides s’ha d’aprendre
fit-needs-list = aquestes fitxes necessiten un diccionari; indica’n un amb --lexicon CAMÍ
fit-progress = { $played } de { $games } partides jugades
help-replay = Repassa un registre GCG o una sala acabada, amb les millors opcions
help-replay-file = Un fitxer GCG, que es torna a puntuar, o el codi d’una sala; `-` és l’entrada estàndard
help-replay-tiles = Un joc de fitxes incorporat, com catalan o french, o un fitxer de fitxes [per defecte: segons el registre]
help-analyze = Mostra cada torn al costat de les millors opcions
help-analyze-game = Un fitxer GCG, el registre d’una sala en JSON, o una sala acabada
help-analyze-top = Quantes de les millors opcions es mostren per torn
help-analyze-lexicon = El diccionari d’on surten les opcions [per defecte: el de la sala, o l’anglès incorporat]
help-analyze-tiles = Per a GCG: un joc de fitxes incorporat, o un fitxer de fitxes [per defecte: segons el registre]
