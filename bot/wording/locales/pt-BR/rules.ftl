preset-custom = Regras da casa
preset-standard = Padrão
    .about = Peça um valor e junte quadras.
preset-seven-cards = Sete cartas
    .about = Com três jogadores, cada um recebe sete cartas, e não cinco.
preset-pairs = Pares
    .about = Bastam duas cartas iguais. Rápido e fácil.
preset-quick = Relâmpago
    .about = Termina assim que uma mão ou o monte acaba.
preset-exact-card = Carta exata
    .about = Diga exatamente a carta que você quer.
preset-authors = Quarteto
    .about = Todo o baralho é distribuído, e você pede a carta exata. Para três ou mais.
preset-happy-families = Famílias Felizes
    .about = Quarteto com bichos do mar. Se você errar, joga quem recebeu o pedido. Para três ou mais.
preset-picture-pairs = Pares de bichos
    .about = Junte bichos do mar, de dois em dois. Não precisa entender de baralho nem ler muito.
deck-cards = Baralho comum
deck-pictures = Baralho de bichos
    .about =
        { $asking ->
            [card] São 13 famílias de bichos do mar, cada uma com Papai, Mamãe, Irmão e Irmã.
           *[rank] As cartas trazem 13 bichos do mar, quatro de cada.
        }
rule-book-size = Pares
    .about = Duas cartas iguais formam um par. São 26 em disputa.
rule-exact-card = Carta exata
    .about =
        { $deck ->
            [cards] Peça uma carta pelo valor e pelo naipe, como Q♥.
           *[families] Peça um membro da família, como Mamãe Caranguejo.
        }
rule-deal-all = Dar todas as cartas
    .about = Todo o baralho é distribuído, e não há monte para comprar.
rule-pass-to-asked = Vez de quem negou
    .about = Se você errar, a vez passa para a pessoa a quem pediu.
rule-ask-any-rank = Pedido livre
    .about =
        Vale pedir { $deck ->
            [families] uma família
            [creatures] um bicho
           *[cards] um valor
        } que você não tem.
rule-hand-over-one = Uma carta por vez
    .about = Cada acerto rende só uma carta, e ninguém fica sabendo se há mais.
rule-lucky-draw = Sem pesca de sorte
    .about = Errou, passou a vez, mesmo que pesque o que pediu.
rule-book-turn = Prêmio por boa pesca
    .about = Se a carta pescada fechar { unit.one }, você pede de novo.
rule-refill = Repor cinco
    .about = Quem fica sem cartas compra cinco, e não uma.
rule-seven-for-three = Sete cartas para três
    .about = Com três jogadores, cada um recebe sete cartas, e não cinco.
ending-all-books = Até a última carta
    .about = A partida termina quando todas as cartas forem baixadas.
ending-early = Fim antecipado
    .about = A partida termina assim que uma mão ou o monte acaba.
ending-first-out = Bateu, ganhou
    .about = Quem zerar a mão primeiro vence na hora.

help =
    ## 🐟 Go Fish
    Peça aos outros cartas como as suas. Quatro iguais formam uma **quadra**, e vence quem fizer mais.
    1. `/gofish start` abre uma mesa.
    2. A galera toca em **Entrar**, e você, em **Dar cartas**.
    3. Na sua vez, toque num nome e num valor, ou digite `/ask`.

    -# `/gofish` também tem `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` e `privacy`.
    -# Só você vê suas cartas. Se sumirem, toque em **Minha mão** ou use `/gofish hand`.
    .group-chats = Num grupo, uma pessoa adiciona o app à conta e abre o jogo. As outras só usam os botões.
    .buttons =
        ## 🐟 Go Fish
        Peça aos outros cartas como as suas. Quatro iguais formam uma **quadra**, e vence quem fizer mais.
        1. Toque em **Entrar** na mesa. O host toca em **Dar cartas**.
        2. Na sua vez, toque num nome e num valor, abaixo das suas cartas.
        3. O **Menu** tem ranking, estatísticas, análises e preferências.

        -# Só você vê suas cartas. Se sumirem, toque em **Minha mão**.
report-problem = Para relatar um problema, escreva para { $contact }.
hello = 🐟 Olá! Eu dou as cartas do Go Fish. Abra uma mesa para a turma ou aprenda com um jogo de treino.
topics-more = Leia mais…
topic-this-table = Regras desta mesa
how-ask =
    Na sua vez, peça a alguém { $asking ->
        [card] uma carta que falta para você, de { $held ->
            [any] qualquer { $deck ->
                [families] família
               *[cards] valor
            } ainda em jogo
           *[held] { $deck ->
                [families] uma família
               *[cards] um valor
            } que esteja na sua mão
        }
       *[rank] { $held ->
            [any] qualquer { $deck ->
                [creatures] bicho
               *[cards] valor
            } ainda em jogo
           *[held] { $deck ->
                [creatures] um bicho
               *[cards] um valor
            } que esteja na sua mão
        }
    }.
how-catch =
    Se a pessoa tiver, entrega { $gives ->
        [it] a carta
        [one] uma carta só
       *[all] todas essas cartas
    }, e você pede de novo.
how-miss =
    Se não tiver, { $miss ->
        [no-pile] a vez passa
        [draw] vá pescar: você compra uma carta, e a vez passa
       *[lucky] vá pescar: você compra uma carta. Se vier o que pediu, pede de novo; senão, a vez passa
    } { $passes ->
        [asked] para a pessoa a quem você pediu
       *[left] para a próxima pessoa
    }.
how-book =
    { $unit ->
        [pair] Duas cartas iguais formam um par, que é baixado
        [family] As quatro cartas de um bicho formam uma família, que é baixada
       *[book] Quatro cartas do mesmo valor formam uma quadra, que é baixada
    } automaticamente.
how-win =
    { $ending ->
        [first_out] Vence quem zerar a mão primeiro.
       *[other] Vence quem tiver mais { $unit ->
            [pair] pares
            [family] famílias
           *[book] quadras
        }. No empate, a vitória é dividida.
    }
how-differs = **O que muda em relação ao jogo padrão**
topic-basics = Como jogar
    .page =
        Junte **quadras**: as quatro cartas de um mesmo valor. O naipe não importa.
        1. Com duas pessoas, cada uma recebe sete cartas; com três a seis, cinco. O resto é o **monte**.
        2. Na sua vez, **peça** a alguém um valor que esteja na sua mão.
        3. Se a pessoa tiver, é um **acerto**: você leva todas as cartas desse valor e pede de novo.
        4. Se não tiver, **vá pescar**: você compra uma carta e passa a vez. Mas, se vier o valor que pediu, é uma **pesca de sorte**: todos veem a carta, e você pede de novo.
        5. A quadra é baixada automaticamente assim que você junta as quatro.
        6. Se estiver sem cartas na sua vez, você compra uma. Se o monte também acabou, você fica fora, mas mantém suas quadras.
        7. Baixadas as 13 quadras, vence quem tiver mais. No empate, a vitória é dividida.
        -# Numa série, cada quadra vale um ponto, e as partidas seguem até alguém chegar ao total.
topic-house-rules = Regras da casa
page-presets = **Modos** · o host escolhe um em Regras da casa, antes de dar as cartas
page-switches = **Ajustes** · o host combina como quiser em Regras da casa, antes de dar as cartas
page-item = - **{ $name }.** { $about }
topic-questions = Dúvidas comuns
    .page =
        {""}**Posso pedir um valor que não tenho?**
        Não, a menos que a mesa jogue com “Pedido livre”. Um pedido inválido é recusado em particular e não custa nada.
        {""}**Posso esconder uma carta?**
        Não. O bot responde por todos, e não mente.
        {""}**Quem fecha uma quadra joga de novo?**
        Não. Só quem acerta ou tem uma pesca de sorte.
        {""}**E se minhas cartas acabarem?**
        Você compra uma na sua vez de pedir. Só fica fora se o monte também tiver acabado, e ainda assim pode vencer.
        {""}**Posso pedir a quem está sem cartas?**
        Só se mais ninguém tiver cartas.
        {""}**O que acontece quando o monte acaba?**
        O jogo segue, e quem erra só passa a vez.
        {""}**Quem vê o quê?**
        Todos veem cada pedido, a resposta, as pescas de sorte e as quadras. Só você vê sua mão e as outras cartas que compra. Os robôs não veem mais do que você.
        {""}**E se eu precisar sair?**
        Saia, e um robô assume seu lugar. Dá para voltar até a próxima partida.
topic-tips = Dicas
    .page =
        - **Preste atenção.** Quem pede um valor tem esse valor, até entregar ou baixar. Se você também tem, pedir a essa pessoa é acerto garantido.
        - **Lembre-se de cada “Vá pescar”.** Quem diz isso, ou entrega um valor, fica sem ele até pegar mais cartas.
        - **Cuidado com o que revela.** Cada pedido conta à mesa um valor que você tem.
        - **Sem nada garantido,** peça o valor que você mais tem. Entre os que podem tê-lo, escolha quem tem mais cartas.
        - **Depois de um acerto,** vale tentar outro valor com a mesma pessoa.
        - **Um acerto garantido pode esperar.** Enquanto houver monte e ninguém souber que você tem o valor, espere até que esse pedido feche a quadra.
        ### As regras da casa mudam as pistas
        - *Pedido livre:* um pedido não prova nada.
        - *Uma carta por vez:* quem entregou pode ter mais.
        - *Carta exata:* um erro só elimina uma carta.
        - *Pares:* o valor fica em jogo até saírem os dois pares.
        - *Sem pesca de sorte:* a carta pescada pode ser justo a que foi pedida.
topic-mistakes = Erros de iniciante
    .page =
        - **Pedir um valor que você não tem.** É preciso ter pelo menos uma carta dele.
        - **Esquecer quem pediu o quê.** Todo pedido é uma pista, e a maioria dos acertos vem daí.
        - **Insistir no mesmo valor com quem acabou de dizer “Vá pescar”.** Espere a pessoa comprar.
        - **Correr atrás de cartas soltas com uma trinca na mão.** Só falta uma para a quadra.
        - **Achar que a quadra dá direito a jogar de novo.** Só o acerto e a pesca de sorte dão.
topic-glossary = Glossário
    .page =
        {""}**Acerto** · pedido que rende cartas.
        {""}**Erro** · pedido que recebe um “Vá pescar”.
        {""}**Fora** · sem cartas, depois que o monte acabou.
        {""}**Mão** · as cartas que você tem.
        {""}**Monte** · as cartas ainda não compradas. Também chamado de *lago* ou *lagoa*.
        {""}**Partida** · um jogo, do embaralhar à última quadra.
        {""}**Pedido** · pergunta a uma pessoa, sobre um valor.
        {""}**Pesca de sorte** · pescar justo o valor que você pediu.
        {""}**Pescar** · comprar depois de um erro.
        {""}**Quadra** · as quatro cartas de um valor. Também chamada de *quarteto*.
        {""}**Série** · várias partidas, até um número combinado de quadras.
        {""}**Valor** · o número ou a figura da carta, como sete ou dama.
