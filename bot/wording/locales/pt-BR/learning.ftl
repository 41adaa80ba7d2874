coach-says = 💡 { $words }
clue-asked =
    { $name } pediu { $asking ->
        [card] { $one }, então tem uma carta dessas
       *[rank] { FORM($ranks, "the") }, então tem pelo menos { FORM($ranks, "gender") ->
            [m] um
            [f] uma
           *[picture] uma carta dessas
        }
    }.
clue-took = { $name } pegou { $cards } de { $giver }.
    .you = { $name } pegou { $cards } de você.
clue-drew = { $name } mostrou { $cards } numa pesca de sorte.
clue-kept = { $name } entregou { $one }, mas tinha mais.
clue-said-no = { $name } disse que não tinha { FORM($wanted, "none") } e não pescou mais
clue-handed-over =
    { $name } entregou { $asking ->
        [card] { $wanted }
       *[rank] tudo o que tinha de { $rank }
    } e não pescou mais
clue-wanted = { $name } também pediu { FORM($wanted, "the") } e não pescou mais
clue-only-lucky = { $name } não tinha { FORM($wanted, "none") } e depois só fez pescas de sorte
clue-lacks = { $clue }.
clue-so-rest = { $clue }, então o resto está com { $name }.
    .card = { $clue }, então a carta está com { $name }.
clue-ruled-out =
    Não há monte, e { FORM($wanted, "gender") ->
        [m] nenhum dos { $wanted }
        [f] nenhuma das { $wanted }
       *[card] { $wanted } não
    } pode estar com { $others }. Só sobra { $name }.
clue-last-hand = Não há monte e ninguém mais tem cartas, então { $name } tem { FORM($wanted, "some") }.
clue-only-card = { $name } pediu { $one }, e a única carta dessas que pode ter é { $wanted }.
clue-counted = Conte as cartas: a conta só fecha se { $name } tiver { FORM($wanted, "some") }.
    .miss = Conte as cartas: a conta só fecha se { $name } não tiver { FORM($wanted, "none") }.

why-known-holder = { $name } pediu { $one }, então tem uma carta dessas. Adivinhe qual!
why-longest-rank = É um palpite: você tem { $held }, tente juntar mais.
why-biggest-hand = É um palpite: { $name } tem mais cartas e pode ter { $one }.
why-likeliest = É só um palpite, mas { $name } pode ter { FORM($wanted, "some") }.
why-only-fishing = Ninguém tem o que você quer. Peça só para poder pescar.
why-if-in-time = { $clue } Mas alguém pode chegar primeiro!
why-secret = Deixe { FORM($secret, "the") } em segredo por enquanto e peça { FORM($ranks, "the") }.
why-keeps-secrets = Todos já sabem que você tem { $one }. Pedir não revela nada.
why-ask-again = { $name } já pescou de novo. Repetir o pedido não revela nada.
why-safe-miss = { $name } vai dizer não, mas você pesca sem revelar nada.
note-none = No momento, não há pistas sobre as cartas que você procura. Fique de olho no que os outros pedem.
note-shown = Todo mundo sabe que você tem pelo menos { $held }.
note-secrets = Os craques lembram o que você pediu e vêm buscar depois. Por isso, às vezes é melhor só pedir uma carta quando der para fechar { unit.one }.

review-title = 🔍 Análise
    .replay = 🔍 Análise da segunda tentativa
review-luck =
    { $who ->
        [you] Você
       *[other] { $name }
    } teve { $luck ->
        [good] **sorte**
       *[bad] **azar**
    }: acertou { $catches } de { $guesses } palpites, e o normal seria perto de { $expected }.
review-moments = Vale a pena rever estes pedidos:
    .none = Nenhum pedido chamou a atenção, nem por erro nem por esperteza.
review-moment = Pedido { $move }: { $what }
review-position =
    { $move ->
        [0] As cartas no começo da partida
       *[other] Logo antes do pedido { $move } de { $last }
    }
    .round = Começo da rodada { $round } · pedido { $move } de { $last }
review-seat = { $name }: { $cards } · { $books }
review-no-cards = sem cartas
review-race = Gráfico da disputa, que termina assim: { $standings }
review-step =
    .first = Início
    .back = Voltar
    .on = Avançar
    .last = Fim
    .mine = Meu próximo pedido
    .all = Todos os pedidos
    .summary = Resumo
review-other = Analisar outra partida…
review-option =
    { $back ->
        [1] A última partida
       *[other] { $back } partidas atrás
    }{ $kind ->
        [practice] {" "}(treino)
       *[table] {""}
    }
review-empty = Ainda não há partida terminada para analisar aqui. Jogue uma com `/gofish practice` ou `/gofish start`.
    .buttons = Ainda não há partida terminada para analisar aqui.
review-out-of-sight = Essa partida foi num lugar que você não vê daqui, então não posso mostrar.
verdict-lost-book = Pedir { FORM($wanted, "the") } a { $name } teria rendido { unit.one }. Outra pessoa chegou antes.
    .label = perdeu { unit.one }
verdict-sure-miss = As pistas mostravam que isso não ia dar certo.
    .label = não viu a pista
verdict-catch-left = Pedir { FORM($wanted, "the") } a { $name } daria certo com certeza.
    .label = perdeu a chance
verdict-gave-away = Isso mostrou quem tinha { FORM($ranks, "some") }, e { $name } logo veio buscar.
    .label = revelou um segredo
verdict-deduction = Muito bem pensado!
    .label = pensou bem
verdict-sure-book = Boa memória! Isso fechou { unit.one }.
    .label = boa memória
verdict-sure-catch = Boa memória!
verdict-catch-early = Não tinha como errar, mas o treinador teria esperado, para manter { FORM($ranks, "the") } em segredo.
verdict-as-shown = Foi o que o treinador escolheu.
verdict-only-ask = Não havia outra coisa para pedir.
verdict-all-sure = Aqui, qualquer pedido daria certo.
verdict-forced-miss = Aqui, nenhum pedido daria certo.
verdict-safe-miss = Isso não ia dar certo, mas não revelou nenhum segredo.
verdict-planned = Isso foi planejado antes das últimas pistas.
verdict-too-late = Alguém chegou primeiro, e aí não dava mais para fazer esse pedido. Foi só azar.
verdict-in-time = Boa memória, e ninguém chegou primeiro!
verdict-beaten = A pista estava certa, mas alguém levou as cartas antes desse pedido.
verdict-long-shot = Isso só daria certo se { $name } conseguisse { FORM($wanted, "some") } antes, na mesma rodada.
verdict-no-match = No começo da rodada, ninguém tinha carta que servisse.
verdict-same-guess = { $guess } O treinador faria o mesmo.
verdict-other-guess = { $guess } O treinador teria pedido { FORM($wanted, "the") } a { $name }.
verdict-guess = Foi um palpite.
verdict-chance =
    Esse palpite tinha { $chance ->
        [good] boa
        [fair] alguma
       *[slim] pouca
    } chance de dar certo.

puzzle-title = 🧩 **Desafio** · { $day }
puzzle-numbered = **{ $number }** · { $told }
puzzle-down = quadras baixadas: { $ranks }
puzzle-task =
    { $asks ->
        [1] **Um pedido garante uma quadra para você. Qual?**
       *[other] **Dois pedidos seguidos garantem uma quadra para você. Quais?**
    }
puzzle-tap = Toque num nome e numa carta.
puzzle-tries =
    { $tries ->
        [1] É sua última tentativa.
       *[other] Você tem { $tries } tentativas.
    }
puzzle-right = ✅ { $name } te entregou **{ $cards }**. Peça mais uma vez!
puzzle-wrong = ❌ As pistas não garantem que isso dá certo.
    .spare = ❌ Isso rende uma carta, mas não garante a quadra.
puzzle-outdated = Aquele desafio já acabou. Este é o de hoje.
puzzle-solved =
    { $marks } **Resolvido { $tries ->
        [1] de primeira
       *[other] em { $tries } tentativas
    }!** { $streak ->
        [1] Sequência: 1 dia
       *[other] Sequência: { $streak } dias
    }
puzzle-failed = { $marks } **Desta vez não deu.**
puzzle-next = O próximo sai às { $when }.
puzzle-invite = Tente também, com `/gofish puzzle`.
    .buttons = Para tentar também, toque em **Menu** numa mesa daqui.
step-total = { $clue } Com a carta que já tinha para pedir, são { $held }.
    .more = { $clue } Agora são { $held }.
step-only-place-left = O monte acabou, então só { $name } pode ter { FORM($ranks, "the") } que faltam.
step-makes-book = Você tem { $held }, então é só pedir **{ FORM($ranks, "the") }** a { $names } para fechar a quadra.

button-review = Análise
button-puzzle = Desafio do dia
