button-my-games = Mis partidas
games-title = ### Tus partidas
games-not-here = Aquí no tienes ninguna partida.
games-none = Ahora no estás en ninguna partida.
games-page = Página { $page } de { $pages }
    .back = Anterior
    .on = Siguiente
games-open = Ir
games-turn = 👉 **¡Te toca!**
    .timed = 👉 **¡Te toca!** Hora límite: { $when }.
games-players =
    { $others ->
        [0] { $name }
        [one] { $name } y alguien más
       *[other] { $name } y { $others } más
    }
games-waiting = Esperando a { $players }.
games-computer = Un bot está pensando.
games-planned = 📝 Estoy siguiendo tu plan.
games-between = **Puedes repartir la próxima partida.**
games-away = **Un bot juega por ti** hasta que vuelvas.
games-paused = ⏸️ **En pausa.** Puedes reanudarla.
    .moderator = ⏸️ En pausa hasta que ayude un moderador.
games-next = Juegas en la próxima partida.
games-lobby = Falta gente para jugar.
    .ready = **Puedes repartir** cuando no falte nadie.
    .guest = Falta que reparta quien organiza.
games-damaged = Los datos de esta partida están dañados.
games-ready-to-start = **Puedes empezar** cuando no falte nadie.
games-held-up = ⏸️ Por ahora está detenido.
games-practice = Tu partida de práctica
    .in-server = puedes seguir en { $server }
    .in-another = puedes seguir en el servidor donde la empezaste
    .in-private = puedes seguir conmigo por mensaje directo
games-tournament = 🏆 Torneo
games-in-a-chat = En un chat
games-with = con { $players }
