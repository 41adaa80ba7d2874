board-title = ## 🏆 Ranking · { $board }
board-nights = Noites de jogo
board-standard = Padrão
board-pairs = Pares
board-practice = Treino
board-practice-pairs = Treino de pares
board-instead = O ranking Padrão está vazio, então estou mostrando este.
board-quiet = Ninguém terminou uma partida deste ranking nesse período.
board-empty = Ninguém terminou uma partida deste ranking ainda.
board-nobody-qualifies =
    { $order ->
        [average] Para ter média, é preciso jogar { $least } partidas, e ninguém aqui chegou lá ainda.
       *[rating] Ninguém aqui tem rating ainda. Só as partidas sem robôs valem rating.
    }
board-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **{ $place }º**
    } { $name } · **{ $figure }** · { $rest }
board-you = { $row } ← você
board-not-played = Você ainda não está neste ranking.
board-hidden = Você escolheu não aparecer nos rankings. Dá para mudar em `/gofish privacy`.
    .buttons = Você escolheu não aparecer nos rankings. Dá para mudar em **Privacidade**, no **Menu**.
board-unlisted = Um moderador tirou você dos rankings deste servidor.
board-all-hidden = Já teve gente jogando, mas ninguém aparece neste ranking.
board-unrated = Partidas contra robôs não valem rating. Escolha outra ordem aqui embaixo.
board-resets = Recomeça do zero em { $when }
board-manage =
    ### Quem aparece nos rankings
    -# Quem você tirar some de todos os rankings deste servidor. Os pontos ficam guardados, e dá para colocar a pessoa de volta.
board-manage-empty = Ninguém fez pontos aqui ainda.
board-manage-id = ID do usuário: { $id }
board-manage-gone = Essa pessoa não tem mais pontos aqui.
board-take-off = Tirar alguém…
    .done = { $name } saiu dos rankings.
board-put-back = Colocar alguém de volta…
    .done = { $name } voltou aos rankings.
board-page = Página { $page } de { $pages }
board-order = Ordenar por
board-period = Período
order-books =
    { $unit ->
        [pair] Mais pares
       *[book] Mais quadras
    }
order-wins = Mais vitórias
order-average =
    { $unit ->
        [pair] Pares
       *[book] Quadras
    } por partida ({ $least } partidas ou mais)
order-rating = Rating
period-week = Esta semana
period-month = Este mês
period-all = Desde sempre
period-season =
    { $ago ->
        [0] Esta temporada ({ $number })
       *[other] Temporada { $number }
    }
count-wins =
    { $count ->
        [1] 1 vitória
       *[other] { $count } vitórias
    }
count-deals =
    { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    }
count-average = { $average } por partida
count-rating = rating { $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals = **Partidas** jogou { $deals }, ganhou { $wins }
stats-matches =
    { $matches ->
        [0] **Séries** nenhuma ainda
       *[other] **Séries** jogou { $matches }, ganhou { $won }
    }
stats-books =
    {""}**Baixou** { $books } ({ $average } por partida)
    {""}**Melhor partida** { $best }
stats-asks =
    { $asks ->
        [0] **Pedidos** nenhum ainda
       *[other] **Pedidos** fez { $asks }, acertou { $rate }%
    }
stats-lucky = **Pescas de sorte** { $count }
stats-streak = **Vitórias seguidas** { $streak } agora, e o recorde é { $best }
stats-rating = **Rating geral** { $rating }
stats-record =
    {""}**Contra você** jogou { $deals ->
        [1] 1 partida
       *[other] { $deals } partidas
    }: ficou na frente em { $ahead }, atrás em { $behind } e empatou em { $level }
stats-no-record = **Contra você** ainda não jogou
stats-form = Últimas partidas, da mais antiga à mais nova (★ ganhou): { $scores }
stats-empty = { $name } ainda não terminou nenhuma partida aqui.
    .mine = Você ainda não terminou nenhuma partida aqui.
stats-computer = Robôs não têm estatísticas.
stats-hidden = { $name } prefere não mostrar as estatísticas.

button-leaderboard = Ranking
button-stats = Estatísticas
button-manage-board = Gerenciar
button-previous = Anterior
button-next = Próxima
button-share = Postar
stats-titles = **Torneios que ganhou** { $count } 🏆
