night-points =
    { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
night-place = **{ $place }º** { $name } · { $points }
    .forfeited = { $name } não ganha pontos, porque um robô ficou no lugar.
night-standings =
    .all = Ver todo mundo
    .more =
        { $count ->
            [1] Tem mais um jogador.
           *[other] Tem mais { $count } jogadores.
        }
night-scoring-table = **Mesa de { $players }:** { $points }

night-podium = O pódio.
    .heading = Torneio de Pescaria · { $players } jogadores
    .step = Em { $place }º lugar, { $name }, com { $score }.
night-best-moment = O lance da noite
night-defending = 👑 O título atual é de { $name }.
night-ping = Você ganhou o torneio de Pescaria, { $name }!
night-invitation = Abriu um novo torneio de Pescaria. Você jogou o último, então bora de novo! { $people }

nights-about = Pontos de torneio
    .champions = Campeões
nights-empty = Ninguém ganhou um torneio aqui nesse período. Abra um com `/gofish tournament`.
    .buttons = Ninguém ganhou um torneio aqui nesse período.
nights-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }**
nights-title = 🏆 { $name } · { $date }
nights-button =
    .points = Pontos
    .champions = Campeões
    .games = Todas as partidas

admin-champion-role =
    {""}**Cargo de campeão**
    -# Ele passa para quem ganha cada torneio.
champion-role =
    ### Cargo de campeão
    Quem ganhou o último torneio fica com este cargo até outra pessoa ganhar. Escolha um que seja só nome e cor, sem permissões. Quem ativou **Me esconder** não recebe o cargo.
    .open = Escolher
    .refused = **Não salvei esse cargo.** { $why }
    .held-up = ⏸️ **Ainda não consigo passar o cargo.** { $why }
    .ready = ✅ Cada campeão vai receber { $role }.
    .grant = Permitir “Gerenciar cargos”
    .retry = Conferir de novo
champion-role-deleted = Apagaram o cargo. Escolha outro.
champion-role-built-in = É o Discord que decide quem tem esse cargo, então não posso dá-lo a ninguém.
champion-role-has-permissions = O cargo tem permissões, e ganhar no baralho não deveria dar isso a ninguém. Use **Limpar permissões** nas configurações dele, ou escolha outro.
champion-role-has-overwrites = Um canal ou uma categoria tem permissões próprias para o cargo, e ganhar no baralho não deveria mudar o que alguém pode fazer. Tire essas permissões, ou escolha outro cargo.
champion-role-above-moderators = O cargo está acima de um que pode expulsar, banir ou gerenciar pessoas, e o campeão ficaria acima delas. Nas configurações do servidor, em “Cargos”, arraste-o mais para baixo.
champion-role-above-admin = Você não poderia dar esse cargo por conta própria. Você precisa de “Gerenciar cargos” e de um cargo mais alto na lista.
champion-role-admin-gone = Quem escolheu o cargo não pode mais dá-lo, ou apagou os próprios dados. Tire o cargo aqui embaixo e escolha de novo.
champion-role-needs-manage-roles = Preciso da permissão “Gerenciar cargos”. Só uso para este cargo.
champion-role-above-bot = O cargo está acima do meu. Nas configurações do servidor, em “Cargos”, arraste o meu para cima dele.
champion-role-refused = O Discord recusou da última vez que tentei. Vou tentar de novo a cada hora.
