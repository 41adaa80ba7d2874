### Brazilian Portuguese. Model-translated: no native speaker has checked it.
###
### ask: pedir, pedido · catch: acertar, acerto (levar the cards) · miss: errar, erro
### Go fish!: Vá pescar! · draw: comprar (pescar after a miss) · lucky draw: pesca de sorte
### book: quadra · lay down: baixar · pile: monte · hand: mão · rank: valor · suit: naipe
### deal: partida (to deal: dar as cartas) · match: série · game: jogo · round: rodada · turn: vez
### table: mesa · seat: lugar · host: host · computer: robô · coach: treinador · practice: treino
### sure: garantido · creature: bicho · preset: modo · kick: expulsar · review: análise
### puzzle: desafio · leaderboard: ranking · standings: classificação · rating: rating
### Number ranks are figures ("dois 3", "quadra de 7"), since "dois três" reads as a count.
### "não" and "e" are neither filler nor names, or "não quero rei" and "ás e rei" would be asks.

rank-1 = ás
    .one = um ás
    .many = ases
    .many-one = um ás
    .many-the = os ases
    .many-your = seus ases
    .many-none = nenhum ás
    .many-gender = m
    .letter = A
    .also = az azes
rank-2 = dois
    .one = um 2
    .many = 2
    .many-one = um 2
    .many-the = os 2
    .many-your = seus 2
    .many-none = nenhum 2
    .many-gender = m
    .letter = 2
    .also = 2s duque duques
rank-3 = três
    .one = um 3
    .many = 3
    .many-one = um 3
    .many-the = os 3
    .many-your = seus 3
    .many-none = nenhum 3
    .many-gender = m
    .letter = 3
    .also = 3s treis terno ternos
rank-4 = quatro
    .one = um 4
    .many = 4
    .many-one = um 4
    .many-the = os 4
    .many-your = seus 4
    .many-none = nenhum 4
    .many-gender = m
    .letter = 4
    .also = 4s quatros
rank-5 = cinco
    .one = um 5
    .many = 5
    .many-one = um 5
    .many-the = os 5
    .many-your = seus 5
    .many-none = nenhum 5
    .many-gender = m
    .letter = 5
    .also = 5s cincos
rank-6 = seis
    .one = um 6
    .many = 6
    .many-one = um 6
    .many-the = os 6
    .many-your = seus 6
    .many-none = nenhum 6
    .many-gender = m
    .letter = 6
    .also = 6s
rank-7 = sete
    .one = um 7
    .many = 7
    .many-one = um 7
    .many-the = os 7
    .many-your = seus 7
    .many-none = nenhum 7
    .many-gender = m
    .letter = 7
    .also = 7s setes
rank-8 = oito
    .one = um 8
    .many = 8
    .many-one = um 8
    .many-the = os 8
    .many-your = seus 8
    .many-none = nenhum 8
    .many-gender = m
    .letter = 8
    .also = 8s oitos
rank-9 = nove
    .one = um 9
    .many = 9
    .many-one = um 9
    .many-the = os 9
    .many-your = seus 9
    .many-none = nenhum 9
    .many-gender = m
    .letter = 9
    .also = 9s noves
rank-10 = dez
    .one = um 10
    .many = 10
    .many-one = um 10
    .many-the = os 10
    .many-your = seus 10
    .many-none = nenhum 10
    .many-gender = m
    .letter = 10
    .also = 10s dezes
rank-11 = valete
    .one = um valete
    .many = valetes
    .many-one = um valete
    .many-the = os valetes
    .many-your = seus valetes
    .many-none = nenhum valete
    .many-gender = m
    .letter = J
    .also = Js jota jotas
rank-12 = dama
    .one = uma dama
    .many = damas
    .many-one = uma dama
    .many-the = as damas
    .many-your = suas damas
    .many-none = nenhuma dama
    .many-gender = f
    .letter = Q
    .also = Qs rainha rainhas
rank-13 = rei
    .one = um rei
    .many = reis
    .many-one = um rei
    .many-the = os reis
    .many-your = seus reis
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
family-1 = Caranguejo
    .one = um Caranguejo
    .many = Caranguejos
    .many-one = um Caranguejo
    .many-the = os Caranguejos
    .many-your = seus Caranguejos
    .many-none = nenhum Caranguejo
    .many-gender = m
    .also = carangueijo carangueijos siri siris
family-2 = Polvo
    .one = um Polvo
    .many = Polvos
    .many-one = um Polvo
    .many-the = os Polvos
    .many-your = seus Polvos
    .many-none = nenhum Polvo
    .many-gender = m
    .also = polvinho
family-3 = Baleia
    .one = uma Baleia
    .many = Baleias
    .many-one = uma Baleia
    .many-the = as Baleias
    .many-your = suas Baleias
    .many-none = nenhuma Baleia
    .many-gender = f
family-4 = Golfinho
    .one = um Golfinho
    .many = Golfinhos
    .many-one = um Golfinho
    .many-the = os Golfinhos
    .many-your = seus Golfinhos
    .many-none = nenhum Golfinho
    .many-gender = m
    .also = boto botos
family-5 = Tubarão
    .one = um Tubarão
    .many = Tubarões
    .many-one = um Tubarão
    .many-the = os Tubarões
    .many-your = seus Tubarões
    .many-none = nenhum Tubarão
    .many-gender = m
family-6 = Tartaruga
    .one = uma Tartaruga
    .many = Tartarugas
    .many-one = uma Tartaruga
    .many-the = as Tartarugas
    .many-your = suas Tartarugas
    .many-none = nenhuma Tartaruga
    .many-gender = f
family-7 = Foca
    .one = uma Foca
    .many = Focas
    .many-one = uma Foca
    .many-the = as Focas
    .many-your = suas Focas
    .many-none = nenhuma Foca
    .many-gender = f
family-8 = Lagosta
    .one = uma Lagosta
    .many = Lagostas
    .many-one = uma Lagosta
    .many-the = as Lagostas
    .many-your = suas Lagostas
    .many-none = nenhuma Lagosta
    .many-gender = f
family-9 = Lula
    .one = uma Lula
    .many = Lulas
    .many-one = uma Lula
    .many-the = as Lulas
    .many-your = suas Lulas
    .many-none = nenhuma Lula
    .many-gender = f
family-10 = Água-viva
    .one = uma Água-viva
    .many = Águas-vivas
    .many-one = uma Água-viva
    .many-the = as Águas-vivas
    .many-your = suas Águas-vivas
    .many-none = nenhuma Água-viva
    .many-gender = f
    .also = medusa medusas aguavivas
family-11 = Baiacu
    .one = um Baiacu
    .many = Baiacus
    .many-one = um Baiacu
    .many-the = os Baiacus
    .many-your = seus Baiacus
    .many-none = nenhum Baiacu
    .many-gender = m
    .also = baiaco
family-12 = Lontra
    .one = uma Lontra
    .many = Lontras
    .many-one = uma Lontra
    .many-the = as Lontras
    .many-your = suas Lontras
    .many-none = nenhuma Lontra
    .many-gender = f
family-13 = Camarão
    .one = um Camarão
    .many = Camarões
    .many-one = um Camarão
    .many-the = os Camarões
    .many-your = seus Camarões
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
                [0] 0 pares
                [one] 1 par
               *[other] { $count } pares
            }
        [family]
            { $count ->
                [0] 0 famílias
                [one] 1 família
               *[other] { $count } famílias
            }
       *[book]
            { $count ->
                [0] 0 quadras
                [one] 1 quadra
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
    .the =
        { $unit ->
            [pair] o par
            [family] a família
           *[book] a quadra
        }
    .of-the =
        { $unit ->
            [pair] do par
            [family] da família
           *[book] da quadra
        }
    .sure =
        { $unit ->
            [pair] um par garantido
            [family] uma família garantida
           *[book] uma quadra garantida
        }
count-cards =
    { $cards ->
        [0] 0 cartas
        [one] 1 carta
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
name-with-level = { $name } ({ $level })
name-stand-in = Reserva de { $name } 🤖
name-away = { $name } (ausente 🤖)
name-left = { $name } (saiu 🤖)
name-kicked = { $name } (expulsão 🤖)
name-unknown = Pessoa sem nome
computer-1 = Finn
    .book = Nhac! Tudo meu.
    .lucky-draw = Farejei de longe.
    .loss = Vai ter troco.
computer-2 = Coral
    .book = Caiu na pinça, já era!
    .lucky-draw = Olha o que a maré trouxe.
    .loss = Assim eu ando pra trás.
computer-3 = Marlin
    .book = Essa merece um mortal!
    .lucky-draw = Tirei onda!
    .loss = Vem fácil, vai fácil.
computer-4 = Pearl
    .book = Vai pra coleção.
    .lucky-draw = Com oito braços é moleza.
    .loss = Oito braços, e deixei escapar.
computer-5 = Gill
    .book = Inflei de orgulho.
    .lucky-draw = Eita! Minha nossa!
    .loss = Poxa, até murchei.
computer-6 = Wanda
    .book = Que bela bocada.
    .lucky-draw = Caiu na rede, é peixe.
    .loss = Hoje o mar não tá pra peixe.
level-easy = Fácil
    .about = **Fácil** esquece o que ouviu. Bom para começar.
level-regular = Médio
    .about = **Médio** lembra de todos os pedidos.
level-expert = Craque
    .about = **Craque** calcula as chances e espera a hora certa. Nunca vê suas cartas.
