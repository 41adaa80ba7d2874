board-title = ## 🏆 Ranking · { $board }
board-standard = Padrão
    .empty = Ninguém terminou uma partida aqui ainda.
    .start = Abra uma mesa com `/gofish start`.
    .start-buttons = Termine uma para entrar no ranking.
board-pairs = Pares
    .empty = Ninguém terminou uma partida de pares aqui ainda.
    .start = Experimente `/gofish start modo:Pares`.
    .start-buttons = O host pode escolher Pares em **Regras da casa**.
board-practice = Treino
    .empty = Ninguém terminou um jogo solo aqui ainda.
    .start = Experimente `/gofish practice`.
    .start-buttons = Valem as partidas de uma pessoa contra robôs.
board-practice-pairs = Treino de pares
    .empty = Ninguém terminou um jogo solo de pares aqui ainda.
    .start = Experimente `/gofish practice modo:Pares`.
    .start-buttons = Valem as partidas de pares de uma pessoa contra robôs.
board-instead = O ranking Padrão está vazio, então aqui vai este.
board-quiet = Ninguém terminou uma partida deste ranking neste período ainda.
    .past = Ninguém terminou uma partida deste ranking nessa temporada.
board-nobody-qualifies =
    { $order ->
        [average] Ninguém jogou { $least } partidas aqui ainda, o mínimo para ter média.
       *[rating] Ninguém tem rating aqui ainda. Só valem as partidas sem robôs.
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
board-hidden = Você não aparece nos rankings. Dá para mudar em `/gofish privacy`.
    .buttons = Você não aparece nos rankings. Dá para mudar em **Privacidade**, no **Menu**.
board-unlisted = A moderação tirou você dos rankings deste servidor.
board-all-hidden = Já teve jogo, mas ninguém deste ranking está visível.
board-unrated = Jogos contra robôs não valem rating. Escolha outra ordem abaixo.
board-resets = Zera em { $when }
board-manage =
    ### Quem aparece nos rankings
    -# Quem você tirar some de todos os rankings deste servidor. Os pontos ficam guardados, e dá para recolocar a pessoa.
board-manage-empty = Ninguém pontuou aqui ainda.
board-manage-id = ID do usuário { $id }
board-manage-page = Página { $page } de { $pages }, por nome
board-manage-gone = Essa pessoa não tem mais pontos aqui.
board-take-off = Tirar alguém…
    .done = { $name } saiu dos rankings.
board-put-back = Recolocar alguém…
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
    } por partida (mínimo de { $least } partidas)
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
        [0] 0 vitórias
        [one] 1 vitória
       *[other] { $count } vitórias
    }
count-deals =
    { $count ->
        [0] 0 partidas
        [one] 1 partida
       *[other] { $count } partidas
    }
count-average = { $average } por partida
count-rating = rating { $rating }

stats-title = ### 📊 { $name } · { $board }
stats-deals = **Partidas** jogou { $deals }, venceu { $wins }
stats-matches =
    { $matches ->
        [0] **Séries** nenhuma ainda
       *[other] **Séries** jogou { $matches }, venceu { $won }
    }
stats-books =
    {""}**Baixou** { $books } ({ $average } por partida)
    {""}**Melhor partida** { $best }
stats-asks =
    { $asks ->
        [0] **Taxa de acerto** nenhum pedido ainda
        [one] **Taxa de acerto** { $rate }% em 1 pedido
       *[other] **Taxa de acerto** { $rate }% em { $asks } pedidos
    }
stats-lucky = **Pescas de sorte** { $count }
stats-streak = **Vitórias seguidas** { $streak }, recorde { $best }
stats-rating = **Rating geral** { $rating }
stats-record =
    {""}**Contra você** em { $deals ->
        [1] 1 partida
       *[other] { $deals } partidas
    }, ficou à frente em { $ahead }, atrás em { $behind } e empatou em { $level }
stats-no-record = **Contra você** nenhuma partida ainda
stats-form = Últimas partidas, da mais antiga à mais nova (★ vitória): { $scores }
stats-empty = { $name } ainda não terminou uma partida aqui. Chame para jogar com `/gofish start`.
    .mine = Você ainda não terminou uma partida aqui. Experimente `/gofish practice`, ou `/gofish start` com a galera.
    .buttons = { $name } ainda não terminou uma partida aqui.
    .mine-buttons = Você ainda não terminou uma partida aqui.
stats-computer = Robôs não têm estatísticas. `/gofish stats` mostra os seus jogos contra eles.
    .buttons = Robôs não têm estatísticas.
stats-hidden = { $name } prefere não mostrar as estatísticas.

button-leaderboard = Ranking
button-stats = Estatísticas
button-manage-board = Gerenciar
button-previous = Anterior
button-next = Próxima
button-share = Postar
stats-titles = **Títulos em torneios** { $count } 🏆
