### Brazilian Portuguese. Model-translated: no native speaker has checked it.
###
### Go Fish: Pescaria · Go fish!: Vai pescar! · draw: pescar · lucky draw: pesca de sorte
### ask: pedir · question: pedido · guess: palpite · take: pegar · hand over: entregar
### book: quadra · lay down: baixar · pile: monte · hand: mão · rank: valor · suit: naipe
### game: partida · deal: dar as cartas · match: série · round: rodada · turn: vez
### table: mesa · seat: lugar · host: chefe (da mesa, do torneio) · remove a player: expulsar
### computer: robô · coach: treinador · practice: treino · clue: pista · creature: bicho
### way to play: modo · review: análise · puzzle: desafio · thread: tópico · ping: avisar
### leaderboard: ranking · standings: classificação · rating: rating
### plan: plano, planejar · All at once: Todos de uma vez · too late: tarde demais · invite: convidar
### game night: noite de jogo · check in: confirmar presença (its button: Estou aqui)
### time zone: fuso horário · champion’s role: cargo de campeão
### Old Maid: Mico, the game and the last queen; the loser "fica com o Mico"
### push up: levantar · tease: provocar · be safe: escapar
### An ask is for all the cards of a kind, so it takes .many-the: "pediu as damas", never "uma dama".
### Number ranks are figures ("dois 3", "quadra de 7"), since "dois três" reads as a count.
### Counts select on [1], because the plural class [one] takes in zero.
### "não" and "e" are neither filler nor names, or "não quero rei" and "ás e rei" would be asks.

rank-1 = ás
    .one = um ás
    .many = ases
    .many-some = algum ás
    .many-the = os ases
    .many-none = nenhum ás
    .many-gender = m
    .letter = A
    .also = az azes
rank-2 = dois
    .one = um 2
    .many = 2
    .many-some = algum 2
    .many-the = os 2
    .many-none = nenhum 2
    .many-gender = m
    .letter = 2
    .also = 2s duque duques
rank-3 = três
    .one = um 3
    .many = 3
    .many-some = algum 3
    .many-the = os 3
    .many-none = nenhum 3
    .many-gender = m
    .letter = 3
    .also = 3s treis terno ternos
rank-4 = quatro
    .one = um 4
    .many = 4
    .many-some = algum 4
    .many-the = os 4
    .many-none = nenhum 4
    .many-gender = m
    .letter = 4
    .also = 4s quatros
rank-5 = cinco
    .one = um 5
    .many = 5
    .many-some = algum 5
    .many-the = os 5
    .many-none = nenhum 5
    .many-gender = m
    .letter = 5
    .also = 5s cincos
rank-6 = seis
    .one = um 6
    .many = 6
    .many-some = algum 6
    .many-the = os 6
    .many-none = nenhum 6
    .many-gender = m
    .letter = 6
    .also = 6s
rank-7 = sete
    .one = um 7
    .many = 7
    .many-some = algum 7
    .many-the = os 7
    .many-none = nenhum 7
    .many-gender = m
    .letter = 7
    .also = 7s setes
rank-8 = oito
    .one = um 8
    .many = 8
    .many-some = algum 8
    .many-the = os 8
    .many-none = nenhum 8
    .many-gender = m
    .letter = 8
    .also = 8s oitos
rank-9 = nove
    .one = um 9
    .many = 9
    .many-some = algum 9
    .many-the = os 9
    .many-none = nenhum 9
    .many-gender = m
    .letter = 9
    .also = 9s noves
rank-10 = dez
    .one = um 10
    .many = 10
    .many-some = algum 10
    .many-the = os 10
    .many-none = nenhum 10
    .many-gender = m
    .letter = 10
    .also = 10s dezes
rank-11 = valete
    .one = um valete
    .many = valetes
    .many-some = algum valete
    .many-the = os valetes
    .many-none = nenhum valete
    .many-gender = m
    .letter = J
    .also = Js jota jotas
rank-12 = dama
    .one = uma dama
    .many = damas
    .many-some = alguma dama
    .many-the = as damas
    .many-none = nenhuma dama
    .many-gender = f
    .letter = Q
    .also = Qs rainha rainhas
rank-13 = rei
    .one = um rei
    .many = reis
    .many-some = algum rei
    .many-the = os reis
    .many-none = nenhum rei
    .many-gender = m
    .letter = K
    .also = Ks
suit-1 = espadas
    .also = espada
suit-2 = copas
    .also = copa coração corações c
suit-3 = ouros
    .also = ouro o
suit-4 = paus
    .also = pau p
family-1 = Siri
    .one = um Siri
    .many = Siris
    .many-some = algum Siri
    .many-the = os Siris
    .many-none = nenhum Siri
    .many-gender = m
    .also = caranguejo caranguejos carangueijo carangueijos
family-2 = Polvo
    .one = um Polvo
    .many = Polvos
    .many-some = algum Polvo
    .many-the = os Polvos
    .many-none = nenhum Polvo
    .many-gender = m
    .also = polvinho
family-3 = Baleia
    .one = uma Baleia
    .many = Baleias
    .many-some = alguma Baleia
    .many-the = as Baleias
    .many-none = nenhuma Baleia
    .many-gender = f
family-4 = Golfinho
    .one = um Golfinho
    .many = Golfinhos
    .many-some = algum Golfinho
    .many-the = os Golfinhos
    .many-none = nenhum Golfinho
    .many-gender = m
    .also = boto botos
family-5 = Tubarão
    .one = um Tubarão
    .many = Tubarões
    .many-some = algum Tubarão
    .many-the = os Tubarões
    .many-none = nenhum Tubarão
    .many-gender = m
family-6 = Tartaruga
    .one = uma Tartaruga
    .many = Tartarugas
    .many-some = alguma Tartaruga
    .many-the = as Tartarugas
    .many-none = nenhuma Tartaruga
    .many-gender = f
family-7 = Foca
    .one = uma Foca
    .many = Focas
    .many-some = alguma Foca
    .many-the = as Focas
    .many-none = nenhuma Foca
    .many-gender = f
family-8 = Lagosta
    .one = uma Lagosta
    .many = Lagostas
    .many-some = alguma Lagosta
    .many-the = as Lagostas
    .many-none = nenhuma Lagosta
    .many-gender = f
family-9 = Lula
    .one = uma Lula
    .many = Lulas
    .many-some = alguma Lula
    .many-the = as Lulas
    .many-none = nenhuma Lula
    .many-gender = f
family-10 = Água-viva
    .one = uma Água-viva
    .many = Águas-vivas
    .many-some = alguma Água-viva
    .many-the = as Águas-vivas
    .many-none = nenhuma Água-viva
    .many-gender = f
    .also = medusa medusas aguavivas
family-11 = Baiacu
    .one = um Baiacu
    .many = Baiacus
    .many-some = algum Baiacu
    .many-the = os Baiacus
    .many-none = nenhum Baiacu
    .many-gender = m
    .also = baiaco
family-12 = Lontra
    .one = uma Lontra
    .many = Lontras
    .many-some = alguma Lontra
    .many-the = as Lontras
    .many-none = nenhuma Lontra
    .many-gender = f
family-13 = Camarão
    .one = um Camarão
    .many = Camarões
    .many-some = algum Camarão
    .many-the = os Camarões
    .many-none = nenhum Camarão
    .many-gender = m
member-1 = Papai
    .also = pai papa paizinho painho senhor sr
member-2 = Mamãe
    .also = mãe mama mãezinha mainha senhora sra dona
member-3 = Irmão
    .also = irmãozinho maninho filho
member-4 = Irmã
    .also = irmãzinha maninha filha
family-card = { $member } { $family }
reading-filler =
    o a os as um uma uns umas algum alguma alguns algumas nenhum nenhuma todo toda todos todas
    de do da dos das em no na com pra para pro você vc cê tu te me mim eu seu sua seus suas
    teu tua teus tuas tem tens teria tiver dá dê dar passa passe passar manda mande entrega solta
    quero queria preciso peço pedir pode poderia vê por favor favorzinho pf pfv pfvr plis acaso
    será que se aí aqui agora então tipo ei oi opa ô ah hum hmm ok tá né mão família carta
    cartas naipe bicho valeu vlw obrigado obrigada obg gostaria gentileza cadê aê mano mana
reading-after-an-article = copas espadas

count-books =
    { $unit ->
        [pair]
            { $count ->
                [1] 1 par
               *[other] { $count } pares
            }
        [family]
            { $count ->
                [1] 1 família
               *[other] { $count } famílias
            }
       *[book]
            { $count ->
                [1] 1 quadra
               *[other] { $count } quadras
            }
    }
unit =
    { $unit ->
        [pair] par
        [family] família
       *[book] quadra
    }
    .one =
        { $unit ->
            [pair] um par
            [family] uma família
           *[book] uma quadra
        }
count-cards =
    { $cards ->
        [1] 1 carta
       *[other] { $cards } cartas
    }
some-cards =
    { $count ->
        [1] { $one }
        [2] { FORM($ranks, "gender") ->
            [f] duas
           *[m] dois
        } { $ranks }
       *[3] três { $ranks }
    }
books-with-ranks = { $books } ({ $ranks })
you = Você
language = Idioma
comma = {", "}
and = {" e "}

name-blank = Jogador { $seat }
name-numbered = { $name } ({ $seat })
name-computer = 🤖 { $name }
name-stand-in = O robô de { $name } 🤖
    .mine = Seu robô 🤖
name-unknown = Pessoa sem nome
computer-1 = Finn
    .book = Nhac! Tudo meu.
    .lucky-draw = Essa eu farejei de longe.
    .loss = Vai ter troco.
computer-2 = Coral
    .book = Caiu na minha pinça, já era!
    .lucky-draw = Olha só o que a maré trouxe.
    .loss = Assim eu só ando pra trás.
computer-3 = Marlin
    .book = Essa merece uma cambalhota!
    .lucky-draw = Tirei onda!
    .loss = O que vem fácil vai fácil.
computer-4 = Pearl
    .book = Vai pra minha coleção.
    .lucky-draw = Com oito braços é moleza.
    .loss = Tanto braço, e deixei escapar.
computer-5 = Gill
    .book = Até inflei de orgulho.
    .lucky-draw = Eita! Minha nossa!
    .loss = Poxa, até murchei.
computer-6 = Wanda
    .book = Que bela bocada.
    .lucky-draw = Caiu na rede, é peixe.
    .loss = O mar está cheio de peixe.
level-easy = Fácil
    .about = No **Fácil**, o robô esquece o que ouviu. É bom para começar.
level-regular = Médio
    .about = No **Médio**, o robô lembra de todos os pedidos.
level-expert = Craque
    .about = No **Craque**, o robô calcula as chances e espera a hora certa. Ele nunca vê suas cartas.
