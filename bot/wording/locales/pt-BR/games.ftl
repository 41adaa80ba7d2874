button-my-games = Minhas partidas
games-title = ### Suas partidas
games-not-here = Você não tem partida aqui.
games-none = Você não está em nenhuma partida agora.
games-page = Página { $page } de { $pages }
    .back = Anterior
    .on = Próxima
games-open = Ir lá
games-turn = 👉 **Sua vez!**
    .timed = 👉 **Sua vez!** Jogue até { $when }.
games-players =
    { $others ->
        [0] { $name }
        [1] { $name } e mais uma pessoa
       *[other] { $name } e mais { $others }
    }
games-waiting = Esperando { $players }.
games-computer = Um robô está pensando.
games-planned = 📝 Estou seguindo seu plano.
games-between = **Você pode começar a próxima partida.**
games-away = **Um robô joga no seu lugar** até você voltar.
games-paused = ⏸️ **Em pausa.** Você pode retomar.
    .moderator = ⏸️ Em pausa até um moderador ajudar.
games-next = Você joga na próxima partida.
games-lobby = Esperando mais gente.
    .ready = **Você pode dar as cartas** quando todos entrarem.
    .guest = Esperando o chefe da mesa dar as cartas.
games-damaged = O registro desta partida está danificado.
games-ready-to-start = **Você pode começar** quando todos entrarem.
games-held-up = ⏸️ Está parado por enquanto.
games-practice = Seu treino
    .in-server = dá para continuar em { $server }
    .in-another = dá para continuar no servidor onde você começou
    .in-private = dá para continuar comigo por mensagem direta
games-tournament = 🏆 Torneio
games-in-a-chat = Numa conversa
games-with = com { $players }
