button-practice = Jogar um treino
button-new-game = Nova partida
button-play-again = Jogar de novo
button-give-up = Nova partida
button-try-again = Tentar de novo
button-next-level = Tentar no { $level }
practice-title = 🎓 **Treino** · { $game } · { $level }
practice-goal =
    { $unit ->
        [pair] Duas cartas iguais formam um par. **Ganha quem fizer mais pares.**
        [family] Cada família tem quatro cartas. **Ganha quem juntar mais famílias.**
       *[book] Quatro cartas iguais formam uma quadra. **Ganha quem fizer mais quadras.**
    }
    .pictures = 🦀 + 🦀 = ✨ **Ganha quem fizer mais pares!**
practice-wins = Você já ganhou { $count } vezes no { $level }!
practice-you = Você
practice-you-win = 🎉 Você ganhou! 🎉
practice-give-up = Quer largar este treino e começar outro?
practice-in-progress = Você já está no meio de um treino. Quer voltar para ele, ou largar e começar o novo?

guide = 💡 **Dica { $number } de { $total }:** { $tip }
guide-ask = Peça a { $name } cartas iguais a uma das suas. Toque numa aqui embaixo.
guide-catch =
    { $who ->
        [you] Você pediu { FORM($ranks, "the") }, e { $name } teve que entregar todas as cartas dessas que tinha. Acertou, joga de novo!
       *[other] { $name } pediu { FORM($ranks, "the") }, e você teve que entregar todas as cartas dessas que tinha. Quem acerta joga de novo.
    }
guide-go-fish = { $name } não tinha { FORM($ranks, "none") }, então você foi “pescar” uma carta no monte. Aí sua vez acaba, a não ser que venha o que você pediu.
guide-book =
    { $who ->
        [you] Você juntou quatro { $ranks }. Isso é uma quadra! Ela sai da sua mão e vale um ponto.
       *[other] { $name } juntou quatro { $ranks }. Isso é uma quadra, e cada quadra vale um ponto.
    }
guide-remember = { $name } pediu { FORM($ranks, "the") }, então tem { FORM($ranks, "some") }. Lembre disso e peça quando você também tiver!
button-skip-tips = Pular dicas

replay-title = 🔁 **Segunda tentativa** · não vale pontos
replay-cast = Desta vez, { $pairs }.
    .pair = { $new } joga no lugar de { $old }
replay-unscored = Esta foi uma segunda tentativa, então não vale pontos.
replay-in-progress = Você já está no meio de um treino. Quer voltar para ele, ou largar e tentar esta jogada de novo?
