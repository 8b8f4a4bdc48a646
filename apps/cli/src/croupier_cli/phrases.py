"""The sentences that all commands share. A key in capitals is an error of the operating system."""

from croupier_cli.labels import Labels

PHRASES = {
    "en": {
        "in_file": "{file}: {reason}",
        "not_a_file": "{file} is not an ordinary file, so a game cannot be saved there",
        "read_only": "{file} is read-only, and was left as it is",
        "changed_meanwhile": (
            "{file} was changed by another game or program, so this game stops without saving "
            "over it. Run the command again to resume what the file holds now"
        ),
        "ENOENT": "No such file or directory",
        "EACCES": "Permission denied",
        "EPERM": "Operation not permitted",
        "EEXIST": "File exists",
        "EISDIR": "Is a directory",
        "ENOTDIR": "Not a directory",
        "ENAMETOOLONG": "File name too long",
        "ENOSPC": "No space left on device",
        "EDQUOT": "Disk quota exceeded",
        "EFBIG": "File too large",
        "EROFS": "Read-only file system",
        "EIO": "Input/output error",
    },
    "es": {
        "in_file": "{file}: {reason}",
        "not_a_file": "{file} no es un archivo normal, así que no se puede guardar ahí una partida",
        "read_only": "{file} es de solo lectura y se ha dejado como estaba",
        "changed_meanwhile": (
            "otra partida u otro programa ha modificado {file}, así que esta partida se detiene "
            "sin sobrescribirlo. Repite el comando para reanudar lo que contiene ahora"
        ),
        "ENOENT": "no existe el archivo o la carpeta",
        "EACCES": "permiso denegado",
        "EPERM": "operación no permitida",
        "EEXIST": "el archivo ya existe",
        "EISDIR": "es una carpeta",
        "ENOTDIR": "una parte de la ruta no es una carpeta",
        "ENAMETOOLONG": "el nombre es demasiado largo",
        "ENOSPC": "no queda espacio en el disco",
        "EDQUOT": "se ha superado la cuota de disco",
        "EFBIG": "el archivo es demasiado grande",
        "EROFS": "el disco es de solo lectura",
        "EIO": "error de lectura o de escritura",
    },
    "fr": {
        "in_file": "{file} : {reason}",
        "not_a_file": "{file} n’est pas un fichier ordinaire : on ne peut pas y enregistrer",
        "read_only": "{file} est en lecture seule, et n’a pas été modifié",
        "changed_meanwhile": (
            "{file} a été modifié par une autre partie ou un autre programme : cette partie "
            "s’arrête sans l’écraser. Relancez la commande pour reprendre ce qu’il contient"
        ),
        "ENOENT": "ce fichier ou ce dossier n’existe pas",
        "EACCES": "permission refusée",
        "EPERM": "opération non permise",
        "EEXIST": "le fichier existe déjà",
        "EISDIR": "c’est un dossier",
        "ENOTDIR": "une partie du chemin n’est pas un dossier",
        "ENAMETOOLONG": "le nom est trop long",
        "ENOSPC": "il n’y a plus de place sur le disque",
        "EDQUOT": "le quota du disque est dépassé",
        "EFBIG": "le fichier est trop gros",
        "EROFS": "le disque est en lecture seule",
        "EIO": "erreur de lecture ou d’écriture",
    },
}

phrase = Labels(PHRASES).phrase
