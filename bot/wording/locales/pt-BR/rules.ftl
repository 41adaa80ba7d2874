preset-custom = Regras da casa
preset-standard = Padrão
    .about = Peça cartas iguais às suas e junte quatro de cada.
preset-seven-cards = Sete cartas
    .about = Com três jogadores, cada um recebe sete cartas em vez de cinco.
preset-pairs = Pares
    .about = Bastam duas cartas iguais. É rápido e fácil.
preset-quick = Relâmpago
    .about = Termina assim que o monte acaba ou alguém fica sem cartas.
preset-exact-card = Carta exata
    .about = Diga exatamente qual carta você quer.
preset-authors = Quarteto
    .about = Todas as cartas são dadas, e você pede a carta exata. Para três ou mais.
preset-happy-families = Jogo das famílias
    .about = Junte famílias de bichos do mar. Quem diz que não tem fica com a vez. Para três ou mais.
preset-picture-pairs = Pares de bichos
    .about = Forme pares de bichos do mar. Não precisa conhecer baralho nem ler muito.
preset-all-at-once = Todos de uma vez
    .about = Ninguém fica esperando: todo mundo escolhe ao mesmo tempo.
deck-cards = Baralho comum
deck-pictures = Baralho de bichos
    .about =
        { $asking ->
            [card] São 13 famílias de bichos do mar, cada uma com Papai, Mamãe, Irmão e Irmã.
           *[rank] São 13 bichos do mar, com quatro cartas de cada.
        }
rule-at-once = Todos de uma vez
    .about = Todo mundo escolhe em segredo, ao mesmo tempo, e depois a rodada é jogada.
rule-book-size = Pares
    .about = Você baixa as cartas iguais de duas em duas. São 26 pares ao todo.
rule-exact-card = Carta exata
    .about =
        { $deck ->
            [cards] Você pede uma carta exata, como Q♥.
           *[families] Você pede um só membro da família, como a Mamãe Siri.
        }
rule-deal-all = Dar todas as cartas
    .about = O baralho inteiro é dado, então não sobra monte para pescar.
rule-pass-to-asked = Quem não tem joga
    .about = Se você pede e a pessoa não tem, a vez passa para ela.
rule-ask-any-rank = Vale pedir tudo
    .about = Você pode pedir cartas mesmo sem ter nenhuma igual.
rule-hand-over-one = Uma carta por vez
    .about = Você só recebe uma carta por pedido, e ninguém fica sabendo se tem mais.
rule-lucky-draw = Sem pesca de sorte
    .about = Pescou, passou a vez, mesmo que venha o que você pediu.
rule-book-turn = Prêmio por boa pesca
    .about = Se a carta que você pescar fechar { unit.one }, você pede de novo.
rule-refill = Pescar cinco
    .about = Quem fica sem cartas pesca cinco em vez de uma.
rule-seven-for-three = Sete cartas para três
    .about = Com três jogadores, cada um recebe sete cartas em vez de cinco.
ending-all-books = Até a última carta
    .about = A partida termina quando todas as cartas forem baixadas.
ending-early = Acabar mais cedo
    .about = A partida termina assim que o monte acaba ou alguém fica sem cartas.
ending-first-out = Bateu, ganhou
    .about = Ganha quem ficar sem cartas primeiro.

help =
    ## 🐟 Pescaria (Go Fish)
    Peça aos outros cartas iguais às suas. Quatro iguais formam uma **quadra**, e ganha quem fizer mais.
    1. Abra uma mesa com `/gofish start`.
    2. Seus amigos tocam em **Entrar**, e você toca em **Dar cartas**.
    3. Na sua vez, toque num nome e numa carta, ou digite `/ask`.

    -# `/gofish` também tem `games` (suas partidas), `practice`, `puzzle`, `tournament`, `review`, `leaderboard`, `stats`, `preferences` e `privacy`.
    -# Só você vê suas cartas. Se elas sumirem, toque em **Minha mão** ou use `/gofish hand`.
    .group-chats = Num grupo, uma pessoa adiciona o app à conta e abre a mesa. As outras só tocam nos botões.
    .buttons =
        ## 🐟 Pescaria (Go Fish)
        Peça aos outros cartas iguais às suas. Quatro iguais formam uma **quadra**, e ganha quem fizer mais.
        1. Toque em **Entrar**. O chefe da mesa toca em **Dar cartas**.
        2. Na sua vez, toque num nome e numa carta.
        3. No **Menu** ficam suas partidas, o ranking, as estatísticas, as análises e as preferências.

        -# Só você vê suas cartas. Se elas sumirem, toque em **Minha mão**.
report-problem = Para avisar de um problema, escreva para { $contact }.
hello = 🐟 Oi! Eu dou as cartas na Pescaria (Go Fish). Abra uma mesa para os amigos ou aprenda jogando um treino.
topics-more = Leia mais…
topic-this-table = Regras desta mesa
how-ask =
    { $when ->
        [round] A cada rodada, todos escolhem em segredo. Peça a alguém
       *[turn] Na sua vez, peça a alguém
    } { $asking ->
        [card] a carta exata que você quer
       *[rank] { $deck ->
            [creatures] as cartas de um bicho, como os Siris
           *[cards] as cartas de um valor, como as damas
        }
    }. { $held ->
        [any] Você não precisa ter nenhuma do mesmo tipo.
       *[held] Você precisa ter pelo menos uma do mesmo tipo.
    }
how-catch =
    Se a pessoa tiver, ela entrega { $gives ->
        [it] a carta
        [one] uma só
       *[all] todas
    }, e você pede de novo.
how-miss =
    Se não tiver, { $miss ->
        [no-pile] a vez passa
        [draw] “Vai pescar!”: você tira uma carta do monte, e a vez passa
       *[lucky] “Vai pescar!”: você tira uma carta do monte. Se vier o que pediu, você pede de novo. Senão, a vez passa
    } { $passes ->
        [asked] para essa pessoa
       *[left] para o próximo
    }.
how-round =
    Depois que todos escolhem, os pedidos são feitos um por um. { $gives ->
        [it] Quem tem a carta entrega.
        [one] Quem tem alguma entrega uma.
       *[all] Quem tem alguma entrega todas.
    }{ $miss ->
        [no-pile] {""}
       *[draw] {" "}Se a pessoa não tiver, você pesca uma carta.
    } Ninguém joga de novo.
    .too-late = A cada rodada, outra pessoa começa. Se alguém pegar antes as suas cartas do tipo que você pediu, é tarde demais, e você não leva nada.
how-book =
    { $unit ->
        [pair] Duas cartas iguais formam um par
        [family] As quatro cartas de um bicho formam uma família
       *[book] Quatro cartas iguais formam uma quadra
    }, que eu baixo na mesa para você.
how-win =
    { $ending ->
        [first_out] Ganha quem ficar sem cartas primeiro.
       *[other] Ganha quem tiver mais { $unit ->
            [pair] pares
            [family] famílias
           *[book] quadras
        }. Quem empata divide a vitória.
    }
how-differs = **O que é diferente do modo Padrão**
topic-basics = Como jogar
    .page =
        Junte **quadras**. Uma quadra são quatro cartas iguais, como os quatro reis.
        1. Com dois jogadores, cada um recebe sete cartas. Com três a seis, recebe cinco. O resto é o **monte**.
        2. Na sua vez, peça a alguém cartas iguais a uma das suas: “Me dá seus reis?”
        3. Se a pessoa tiver, você pega todas e pede de novo.
        4. Se não tiver, **“Vai pescar!”**: você tira uma carta do monte e passa a vez. Mas, se vier o que você pediu, é uma **pesca de sorte**: todo mundo vê a carta, e você pede de novo.
        5. Assim que você junta as quatro cartas, eu baixo a quadra na mesa.
        6. Se estiver sem cartas na sua vez, você pesca uma. Se o monte também acabou, você fica de fora, mas suas quadras continuam valendo.
        7. Quando as 13 quadras estiverem na mesa, ganha quem tiver mais. Quem empata divide a vitória.
        -# Uma série tem várias partidas. Cada quadra vale um ponto, e vocês jogam até alguém somar os pontos combinados.
topic-house-rules = Regras da casa
page-presets = **Modos** · antes da partida, o chefe da mesa escolhe um em Regras da casa
page-switches = **Regras avulsas** · lá também dá para ligar ou desligar cada uma
page-item = - **{ $name }.** { $about }
topic-questions = Dúvidas comuns
    .page =
        {""}**Posso pedir cartas sem ter nenhuma igual?**
        Só se a mesa jogar com “Vale pedir tudo”. Se tentar sem essa regra, eu aviso só você, e a vez continua sendo sua.
        {""}**Posso esconder uma carta?**
        Não. Eu respondo por todo mundo, e nunca minto.
        {""}**Quem fecha uma quadra joga de novo?**
        Não. Você só joga de novo quando consegue o que pediu.
        {""}**E se minhas cartas acabarem?**
        Você pesca uma na sua vez. Só fica de fora se o monte também tiver acabado, e mesmo assim pode ganhar.
        {""}**Posso pedir a quem está sem cartas?**
        Só se ninguém mais tiver cartas.
        {""}**E quando o monte acaba?**
        A partida continua. Se a pessoa não tiver o que você pediu, você só passa a vez.
        {""}**Quem vê o quê?**
        Todo mundo vê os pedidos, as respostas, as pescas de sorte e as quadras. Só você vê sua mão e as outras cartas que pesca. Os robôs não veem mais do que você.
        {""}**Preciso esperar a minha vez?**
        Não. Toque num nome e numa carta enquanto espera, e eu peço por você na sua vez. Dá para planejar três pedidos.
        {""}**E se eu precisar sair?**
        Pode sair: um robô fica no seu lugar. Dá para voltar até a próxima partida começar.
topic-tips = Dicas
    .page =
        - **Preste atenção.** Se a Ana pede os reis, ela tem pelo menos um. Se você também tem, peça os dela antes que alguém peça.
        - **Lembre de cada “Vai pescar!”.** Se a Ana diz que não tem reis, ou entrega os dela, fica sem nenhum até receber cartas novas.
        - **Se não tiver pista nenhuma,** peça o que você mais tem. Tente com quem está com mais cartas.
        - **Quando alguém te entregar cartas,** peça outra coisa à mesma pessoa.
        - **Contra craques, guarde segredo.** Pedir os reis conta para todo mundo que você tem um. Se ninguém sabe disso e ainda tem monte, você pode esperar para pedir só quando for fechar a quadra.
        ### As regras da casa mudam as pistas
        - *Vale pedir tudo:* a Ana pode pedir os reis sem ter nenhum.
        - *Uma carta por vez:* quem te entregou uma pode ter mais.
        - *Carta exata:* o “Vai pescar!” só vale para aquela carta.
        - *Pares:* depois de um par de reis, ainda sobram dois reis.
        - *Sem pesca de sorte:* a Ana pode ter pescado justo o que pediu.
topic-mistakes = Erros de iniciante
    .page =
        - **Pedir cartas sem ter nenhuma igual.** Você precisa ter pelo menos uma.
        - **Esquecer quem pediu o quê.** Cada pedido mostra uma carta que a pessoa tem.
        - **Repetir o pedido a quem acabou de dizer “Vai pescar!”.** Espere a pessoa pescar primeiro.
        - **Correr atrás de cartas soltas com três iguais na mão.** Só falta uma para a quadra.
        - **Achar que quem fecha uma quadra joga de novo.** Você só joga de novo quando consegue o que pediu.
topic-glossary = Glossário
    .page =
        {""}**Dar as cartas** · distribuir as cartas no começo da partida.
        {""}**Ficar de fora** · ficar sem cartas depois que o monte acabou.
        {""}**Mão** · as cartas que estão com você.
        {""}**Monte** · as cartas que ninguém pescou ainda. Tem quem chame de *lago*.
        {""}**Naipe** · espadas, copas, ouros ou paus.
        {""}**Pegar** · receber de alguém as cartas que você pediu.
        {""}**Pesca de sorte** · pescar justo o que você pediu.
        {""}**Quadra** · quatro cartas iguais, como os quatro reis. Tem quem chame de *quarteto*.
        {""}**Série** · várias partidas, até alguém somar as quadras combinadas.
        {""}**Vai pescar!** · “Não tenho. Compre uma carta do monte.”
        {""}**Valor** · o número ou a figura da carta, como sete ou dama.
