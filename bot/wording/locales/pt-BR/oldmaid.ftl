oldmaid = Mico
oldmaid-title = ## 🐒 Mico
oldmaid-pitch = Pegue uma carta do vizinho e faça pares. Só não fique com a última dama!
oldmaid-rules =
    Uma dama sai do baralho, então outra nunca vai ter par. Essa dama é o Mico.
    1. Todas as cartas são dadas, e você baixa seus pares. Um par são duas cartas do mesmo valor, como dois reis.
    2. Na sua vez, pegue sem ver uma carta de quem joga antes de você. Se fizer par, você baixa também.
    3. Quando suas cartas acabam, você escapou.
    4. Quem ficar com a última dama perde.

    {""}**Provoque!** Enquanto espera, toque numa carta sua para levantá-la. Todo mundo vê a carta mais alta que as outras, mas ninguém vê qual é. Presente ou pegadinha?
    -# Suas cartas são embaralhadas sempre que você pega uma. Este jogo tem um ranking só dele.
oldmaid-play-computers = Jogar com robôs
oldmaid-needs-a-server = Só dá para jogar Mico num servidor ou num grupo. Aqui você pode treinar Pescaria.
oldmaid-try-go-fish = Treinar Pescaria
oldmaid-no-table = Não tem partida aqui agora. **Nova mesa** abre outra de Mico.
oldmaid-no-asking = No Mico, ninguém pede cartas. Na sua vez, toque em **Minha mão** e depois num número para pegar aquela carta.
oldmaid-level =
    .easy = No **Fácil**, o robô blefa mal. Se está com a dama, quase sempre é ela que ele levanta.
    .regular = No **Médio**, o robô blefa mais ou menos metade das vezes.
    .expert = No **Craque**, o robô não dá nenhuma pista. Ele nunca vê suas cartas.

oldmaid-dealt = As cartas foram dadas, e já tem { $pairs } pares na mesa.
oldmaid-took =
    { $card ->
        [pushed] { $name } pegou a carta que { $giver } levantou.
       *[other] { $name } pegou a carta { $number } de { $giver }.
    }
    .pair =
        { $card ->
            [pushed] { $name } pegou a carta que { $giver } levantou e fez um par de { $ranks }.
           *[other] { $name } pegou a carta { $number } de { $giver } e fez um par de { $ranks }.
        }
oldmaid-safe =
    { $count ->
        [1] { $names } escapou! 🎉
       *[other] { $names } escaparam! 🎉
    }
oldmaid-on-offer = Estas são as cartas de { $name }.
    .pushed = 👀 { $name } levantou a carta { $number }.
oldmaid-seat =
    { $name } { $cards ->
        [0] escapou
       *[other] { count-cards }
    }, { $pairs ->
        [1] 1 par
       *[other] { $pairs } pares
    }
    .pushed = { $seat }, carta { $number } levantada
oldmaid-call = Você pega uma carta de { $name }.
oldmaid-call-result = { $losers } ficou com o Mico!

oldmaid-my-pairs =
    { $pairs ->
        [0] Você não recebeu nenhum par.
        [1] Você recebeu um par e já baixou.
       *[other] Você recebeu { $pairs } pares e já baixou.
    }
oldmaid-i-took = Você pegou { $card } de { $name }.
    .pair = ✨ Você pegou { $card } de { $name } e fez um par de { $ranks }!
    .queen = 😬 Você pegou { $card } de { $name }. Ache outra dama, ou passe essa adiante!
    .old-maid = Você pegou { $card } de { $name }, e não sobrou nenhuma dama para fazer par.
oldmaid-shock = ## 😱 É o Mico!
oldmaid-stand-in = Um robô pegou { $cards } por você.
    .pairs = Um robô pegou { $cards } por você e fez par de { $ranks }.
oldmaid-lost = { $name } pegou { $cards } de você.
    .pushed = { $name } pegou { $cards }, a carta que você levantou.
    .old-maid = 😅 { $name } pegou { $cards } de você. O Mico mudou de galho!
    .old-maid-pushed = 😈 { $name } caiu direitinho e pegou { $cards } de você. O Mico mudou de galho!
oldmaid-take = **Sua vez!** Pegue uma carta de { $name }.
    .pushed = **Sua vez!** 👀 { $name } levantou a carta { $number }. Pegue essa ou qualquer outra.
oldmaid-choosing = { $name } está escolhendo uma carta sua.
oldmaid-tease = Para provocar, toque numa carta, e ela fica levantada.
    .up = Sua carta { $card } está levantada. Toque nela para guardar.
oldmaid-tease-too-fast = Calma! Espere uns segundos para provocar de novo.
oldmaid-tease-too-late = Suas cartas mudaram logo antes de você tocar.
oldmaid-me =
    .safe = 🎉 **Você escapou!** Agora veja quem fica com o Mico.
    .escaped = 🎉 **Você escapou!**
    .caught = 🐒 **Você ficou com o Mico.** Essa dama gostou de você!

oldmaid-result = 🐒 { $name } ficou com o Mico!
oldmaid-places = Quem escapou: { $names }
oldmaid-place = { $place }º { $name }
oldmaid-journey = A última dama foi passear: { $stops }.
    .none = A última dama começou com { $name } e nunca quis ir embora.
    .long = A última dama trocou de mão { $count } vezes: { $stops }.

oldmaid-board =
    .friends = Com amigos
    .computers = Contra robôs
    .empty = Ainda não tem ninguém neste ranking.
    .escapes =
        { $count ->
            [1] escapou 1 vez
           *[other] escapou { $count } vezes
        }
    .caught =
        { $count ->
            [0] nenhum Mico
            [1] 1 Mico
           *[other] { $count } Micos
        }
