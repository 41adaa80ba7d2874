night-points =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
night-place = **{ $place }.** { $name } · { $points }
    .forfeited = { $name } no suma puntos, porque un bot ocupó su asiento.
night-standings =
    .all = Ver la lista entera
    .more =
        { $count ->
            [one] Hay una persona más.
           *[other] Hay { $count } personas más.
        }
night-scoring-table = **Mesa de { $players }:** { $points }

night-podium = El podio.
    .heading = Torneo de “A pescar” · { $players } personas
    .step = En el puesto { $place }, { $name }, con { $score }.
night-best-moment = La jugada de la noche
night-defending = 👑 { $name } defiende el título.
night-ping = ¡Ganaste el torneo de “A pescar”, { $name }!
night-invitation = Hay un nuevo torneo de “A pescar”. Jugaste el anterior, ¡así que únete! { $people }

nights-about = Puntos de torneo
    .champions = Títulos
nights-empty = Nadie ganó un torneo aquí en esas fechas. Abre uno con `/gofish tournament`.
    .buttons = Nadie ganó un torneo aquí en esas fechas.
nights-row =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] **#{ $place }**
    } { $name } · **{ $figure }**
nights-title = 🏆 { $name } · { $date }
nights-button =
    .points = Puntos
    .champions = Títulos
    .games = Todas las partidas

admin-champion-role =
    {""}**Rol de campeón**
    -# Pasa a quien gane cada torneo.
champion-role =
    ### Rol de campeón
    Quien ganó el último torneo lleva este rol hasta que gane otra persona. Elige uno que sea solo un nombre y un color, sin permisos. Quien haya activado **Ocultarme** no lo recibe.
    .open = Elegir
    .refused = **No guardé ese rol.** { $why }
    .held-up = ⏸️ **Aún no puedo entregar el rol.** { $why }
    .ready = ✅ Quien gane cada torneo recibirá { $role }.
    .grant = Permitir Gestionar roles
    .retry = Comprobar otra vez
champion-role-deleted = Ese rol se borró. Elige otro.
champion-role-built-in = Discord decide quién tiene ese rol, así que no puedo darlo.
champion-role-has-permissions = El rol tiene permisos, y nadie debería conseguirlos por ganar a las cartas. Usa **Borrar permisos** en sus ajustes, o elige otro.
champion-role-has-overwrites = Un canal o una categoría tiene permisos propios para ese rol, y ganar a las cartas no debería cambiar lo que alguien puede hacer. Quítalos o elige otro rol.
champion-role-above-moderators = Ese rol está por encima de uno que puede expulsar, banear o gestionar a otros, y quien gane quedaría por encima de ellos. En Ajustes del servidor, entra en Roles y arrástralo más abajo.
champion-role-above-admin = Tú no podrías dar ese rol. Necesitas Gestionar roles y un rol que esté más arriba en la lista.
champion-role-admin-gone = Quien eligió el rol ya no puede darlo, o borró sus datos. Quítalo del menú y vuelve a elegirlo tú.
champion-role-needs-manage-roles = Necesito el permiso Gestionar roles. Solo lo uso para este rol.
champion-role-above-bot = Ese rol está por encima del mío. En Ajustes del servidor, entra en Roles y arrastra el mío más arriba.
champion-role-refused = Discord rechazó mi último intento. Volveré a probar cada hora.
