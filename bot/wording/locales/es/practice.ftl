button-practice = Jugar una de práctica
button-new-game = Nueva partida
button-play-again = Jugar otra
button-give-up = Nueva partida
button-try-again = Probar otra vez
button-next-level = Probar en { $level }
practice-title = 🎓 **Práctica** · { $game } · { $level }
practice-goal =
    { $unit ->
        [pair] Dos iguales son una pareja. **Gana quien junte más parejas.**
        [family] Cada familia tiene cuatro cartas. **Gana quien junte más familias.**
       *[book] Cuatro iguales son un cuarteto. **Gana quien junte más cuartetos.**
    }
    .pictures = 🦀 + 🦀 = ✨ **¡Junta más parejas y ganas!**
practice-wins = ¡Ya llevas { $count } victorias en { $level }!
practice-you = Tú
practice-you-win = 🎉 ¡Ganaste! 🎉
practice-give-up = ¿Quieres dejar esta práctica y empezar otra?
practice-in-progress = Tienes una práctica a medias. ¿Sigues con ella, o la dejas y empiezas la que pediste?

guide = 💡 **Consejo { $number } de { $total }:** { $tip }
guide-ask = Pídele a { $name } cartas iguales a una de las tuyas. Elige una abajo.
guide-catch =
    { $who ->
        [you] Como pediste { $ranks }, { $name } tuvo que darte sus { $ranks }. ¡Si aciertas, sigues tú!
       *[other] Como { $name } pidió { $ranks }, tuviste que darle tus { $ranks }. Quien acierta vuelve a pedir.
    }
guide-go-fish = { $name } no tenía { $ranks }, así que te mandó “a pescar”: a robar una carta. Ahí acaba tu turno, salvo que robes lo que pediste.
guide-book =
    { $who ->
        [you] Juntaste cuatro { $ranks }. ¡Eso es un cuarteto! Se baja a la mesa y te da un punto.
       *[other] { $name } juntó cuatro { $ranks }. Eso es un cuarteto, y cada cuarteto vale un punto.
    }
guide-remember =
    { $name } pidió { $ranks }, así que tiene { FORM($ranks, "gender") ->
        [feminine] alguna. ¡Recuérdalo, y pídesela
       *[masculine] alguno. ¡Recuérdalo, y pídeselo
    } cuando tú también tengas!
button-skip-tips = Saltar consejos

replay-title = 🔁 **Segundo intento** · no da puntos
replay-cast = Esta vez, { $pairs }.
    .pair = { $new } juega por { $old }
replay-unscored = Era un segundo intento, así que no da puntos.
replay-in-progress = Tienes una práctica a medias. ¿Sigues con ella, o la dejas para probar esto otra vez?
